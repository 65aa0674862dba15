import { configureEngine } from "jackdaw-chess";
import { useSettings } from "../settings/store";
import type { Settings } from "../settings/store";

function apply({ threads, hashMb }: Settings, before?: Settings): void {
  if (threads === before?.threads && hashMb === before?.hashMb) return;
  // If the engine's code fails to load, the next search says so.
  configureEngine({ ...(threads && { threads }), ...(hashMb && { hashMb }) }).catch(() => undefined);
}

/** Gives the engine the threads and hash size that the user has chosen, if any. */
export function followEngineSettings(): void {
  apply(useSettings.getState());
  useSettings.subscribe(apply);
}
