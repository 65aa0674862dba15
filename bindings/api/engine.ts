// The search's code is fetched on first use, so a program that needs only the rules never loads it.
import type { EngineInfo, EngineSettings } from "../search/types.js";

export function loadSearchClient() {
  return import("../search/client.js");
}

/** Changes the settings of the engine that all games share. Rejects on a bad value. */
export async function configureEngine(settings: Partial<EngineSettings>): Promise<void> {
  (await loadSearchClient()).configureEngine(settings);
}

/** Starts the engine ahead of the first search. Rejects if it fails to load; a later call tries again. */
export async function prepareEngine(): Promise<EngineInfo> {
  return (await loadSearchClient()).prepareEngine();
}
