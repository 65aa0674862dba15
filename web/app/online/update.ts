import { applyUpdate } from "../platform/offline";

/** Fetches the newest version of the app, and changes to it. */
export async function updateApp(): Promise<void> {
  if (!("serviceWorker" in navigator)) return location.reload();
  const registration = await navigator.serviceWorker.getRegistration();
  // If the site cannot be reached, the reload brings the user back to the same request.
  await registration?.update().catch(() => undefined);
  const installing = registration?.installing;
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  await applyUpdate();
}
