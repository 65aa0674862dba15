import { create } from "zustand";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export type InstallState =
  { way: "installed" | "insecure" | "ios" | "manual" } | { way: "prompt"; prompt: InstallPrompt };

function initialState(): InstallState {
  if (matchMedia("(display-mode: standalone)").matches) return { way: "installed" };
  if (!isSecureContext) return { way: "insecure" };
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return { way: ios ? "ios" : "manual" };
}

/** How this browser installs the app. */
export const useInstall = create<InstallState>(initialState);

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner could appear in the middle of a game.
  event.preventDefault();
  useInstall.setState({ way: "prompt", prompt: event as InstallPrompt }, true);
});
addEventListener("appinstalled", () => useInstall.setState({ way: "installed" }, true));

export function install(prompt: InstallPrompt): void {
  // A prompt can be shown only once.
  useInstall.setState({ way: "manual" }, true);
  void prompt.prompt();
}
