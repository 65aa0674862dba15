import { platformFor } from "#search-platform";
import { engineSettings } from "../../search/client.js";
import { SearchQueue } from "../../search/queue.js";
import type { ArcaneSearchRequest } from "../../search/tasks.js";
import type { SearchOptions, SearchProgress } from "../../search/types.js";

// A worker of its own, so that chess loads none of Arcane and neither waits for the other.
const queue = new SearchQueue(platformFor("arcane"));

/** The lines hold each action as the digits of its bits. */
export async function searchActions(
  request: ArcaneSearchRequest,
  options: SearchOptions,
): Promise<SearchProgress> {
  return (await queue.run(engineSettings(), { name: "search", ...request }, options))
    .report as SearchProgress;
}
