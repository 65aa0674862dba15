import { messageSW } from "workbox-window/messageSW.js";
import { create } from "zustand";
import { flushSaves } from "../storage/saver";
import { text } from "../text";
import { showToast } from "../ui/toast";

export const useOffline = create(() => ({ ready: false, updateWaiting: false }));

/** Workbox's own watcher stops at the first update, even at one whose download breaks off. */
function follow(registration: ServiceWorkerRegistration): void {
  const look = () => {
    const { active, installing, waiting } = registration;
    useOffline.setState({ ready: active !== null, updateWaiting: active !== null && waiting !== null });
    if (installing) installing.onstatechange = look;
  };
  registration.onupdatefound = look;
  look();
}

/** A first download that breaks off leaves no registration, so each look for a new version registers again. */
async function catchUp(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register("./sw.js");
    follow(registration);
    await registration.update();
  } catch {
    // The app runs without a connection, and without a service worker.
  }
}

export function registerServiceWorker(): void {
  // Plain HTTP has no service workers, and the development server builds none.
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  void catchUp();
  addEventListener("online", () => void catchUp());
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || void catchUp());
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
