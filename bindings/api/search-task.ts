import { parse } from "../rules/module.js";
import { search } from "../search/client.js";
import { TOP_LEVEL } from "../search/levels.js";
import type { SearchOptions, SearchRequest, SearchResult } from "../search/types.js";
import { checkInteger, checkNumber, checkObject } from "./arguments.js";
import type { Session } from "./session.js";
import { Task } from "./task.js";

export type SearchLimits = Omit<SearchRequest, "startFen" | "moves" | "chess960" | "nodes">;

export const NULL_MOVE = "0000";
const MAX_SEED = 2 ** 32 - 1;
const MAX_DEPTH = 64;
const MAX_LINES = 256;
const MAX_MS = 2 ** 31 - 1;

export function checkLimits(limits: SearchLimits): SearchLimits {
  const { level, seed, depth, ms, clock, lines } = limits;
  if (level !== undefined) checkInteger("The level", level, 1, TOP_LEVEL);
  if (seed !== undefined) checkInteger("The seed", seed, 0, MAX_SEED);
  if (depth !== undefined) checkInteger("The depth", depth, 1, MAX_DEPTH);
  if (lines !== undefined) checkInteger("The number of lines", lines, 1, MAX_LINES);
  if (ms !== undefined) checkNumber("ms", ms, 1, MAX_MS);
  if (clock !== undefined) {
    checkNumber("remainingMs", checkObject("The clock", clock).remainingMs, 0, MAX_MS);
    checkNumber("incrementMs", clock.incrementMs, 0, MAX_MS);
  }
  return limits;
}

/** The limits of a computer that plays: by default at the top level, with a seed of its own. */
export function checkOpponent(options: Omit<SearchLimits, "lines">): SearchLimits & { seed: number } {
  const { depth, ms, clock, seed = Math.floor(Math.random() * MAX_SEED) } = options;
  if (depth !== undefined && options.level !== undefined)
    throw new RangeError("Give a level or a depth, not both");
  const { level = depth === undefined ? TOP_LEVEL : undefined } = options;
  return { ...checkLimits({ level, depth, ms, clock, seed }), seed };
}

/** A task that searches a position of ordinary chess. */
export class SearchTask extends Task {
  readonly #session: Session;

  constructor(session: Session, callerSignal: AbortSignal | undefined) {
    super(session, callerSignal);
    this.#session = session;
  }

  search<U>(
    limits: SearchLimits,
    { pass, ...options }: Pick<SearchOptions, "purpose" | "onProgress"> & { pass?: boolean },
    use: (result: SearchResult) => U,
  ): Promise<U> {
    const request = { ...parse(this.#session.game.searchRoot()), ...limits };
    if (pass) request.moves = [...request.moves, NULL_MOVE];
    const { signal } = this;
    return this.whenReady(() => search(request, { ...options, game: this.#session, signal }), use);
  }
}
