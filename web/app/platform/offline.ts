import { messageSW, Workbox } from "workbox-window";
import { create } from "zustand";
import { flushSaves } from "../storage/saver";
import { text } from "../text";
import { showToast } from "../ui/toast";

const SCRIPT = "./sw.js";

export const useOffline = create(() => ({ ready: false, updateWaiting: false }));

export function registerServiceWorker(): void {
  // Plain HTTP has no service workers, and the development server builds none.
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const workbox = new Workbox(SCRIPT);
  workbox.addEventListener("waiting", () => useOffline.setState({ updateWaiting: true }));
  void navigator.serviceWorker.ready.then(() => useOffline.setState({ ready: true }));
  workbox.register().catch((error: unknown) => console.warn(error));

  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
}

/** Looks for a new version. A first download that was cut short leaves no registration, and so starts again. */
function catchUp(): void {
  if (document.hidden) return;
  navigator.serviceWorker
    .register(SCRIPT)
    .then((registration) => registration.update())
    // Being offline is no error.
    .catch(() => undefined);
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
