import { messageSW, Workbox } from "workbox-window";
import { create } from "zustand";
import { flushSaves } from "../storage/saver";
import { text } from "../text";
import { showToast } from "../ui/toast";

export const useOffline = create(() => ({ ready: false, updateWaiting: false }));

export function registerServiceWorker(): void {
  // Plain HTTP has no service workers, and the development server builds none.
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const workbox = new Workbox("./sw.js");
  workbox.addEventListener("waiting", () => useOffline.setState({ updateWaiting: true }));
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ ready: true }));
  workbox.register().catch((error: unknown) => console.warn(error));

  // An installed app can stay open for weeks. Being offline is no error.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}

/** The only reload there is, and the user has asked for it. */
export async function applyUpdate(): Promise<void> {
  await flushSaves();
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  const reload = () => {
    if (waiting.state === "activated") location.reload();
  };
  waiting.addEventListener("statechange", reload);
  if (await messageSW(waiting, { type: "update" })) return;
  waiting.removeEventListener("statechange", reload);
  showToast(text.install.updateBlocked);
}
