import { platformFor } from "#search-platform";
import { SearchQueue } from "./queue.js";
import type { Task, TaskResults } from "./tasks.js";
import type { EngineInfo, EngineSettings, SearchOptions, SearchRequest, SearchResult } from "./types.js";

const MAX_SETTINGS: EngineSettings = { threads: 32, hashMb: 256 };

const platform = platformFor("search");
const queue = new SearchQueue(platform);

// More than four threads mostly warm a phone.
let settings: EngineSettings = {
  threads: Math.min(platform.cores, 4),
  hashMb: 16,
};

export function engineSettings(): EngineSettings {
  return settings;
}

/** Changes the engine that all games share, from the next search on. */
export function changeSettings(changes: Partial<EngineSettings>): void {
  const changed = { threads: changes.threads ?? settings.threads, hashMb: changes.hashMb ?? settings.hashMb };
  for (const name of ["threads", "hashMb"] as const) {
    const value = changed[name];
    if (!Number.isInteger(value) || value < 1 || value > MAX_SETTINGS[name]) {
      throw new RangeError(`${name} must be a whole number from 1 to ${MAX_SETTINGS[name]}.`);
    }
  }
  settings = changed;
}

/** Loads the engine now instead of at the first search. Rejects if it cannot; calling again retries. */
export async function prepareEngine(): Promise<EngineInfo> {
  return (await queue.run(settings, undefined, { game: {}, purpose: "move" })).info;
}

/** Rejects with an AbortError when it is aborted, or when a newer task of the same game replaces it. */
export async function runTask<T extends Task>(
  task: T,
  options: SearchOptions,
): Promise<TaskResults[T["name"]]> {
  return (await queue.run(settings, task, options)).report as TaskResults[T["name"]];
}

export async function search(request: SearchRequest, options: SearchOptions): Promise<SearchResult> {
  const report = await runTask({ name: "search", ...request }, options);
  return { ...report, bestMove: report.lines[0]?.moves[0] ?? "" };
}
