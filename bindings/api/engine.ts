// The client is small, and is imported statically because browsers never retry an import that has failed. The worker,
// its module and the network are fetched only at the first search.
import { changeSettings } from "../search/client.js";
import type { EngineSettings } from "../search/types.js";

export { prepareEngine } from "../search/client.js";

/** Changes the settings of the engine that all games share. Rejects on a bad value. */
export function configureEngine(settings: Partial<EngineSettings>): Promise<void> {
  return new Promise((resolve) => resolve(changeSettings(settings)));
}
