import { parse } from "../rules/module.js";
import { search } from "../search/client.js";
import type { SearchOptions, SearchRequest, SearchResult } from "../search/types.js";
import { checkInteger, checkNumber, checkObject, mustBe } from "./arguments.js";
import type { Session } from "./session.js";

export type SearchLimits = Omit<SearchRequest, "startFen" | "moves" | "chess960" | "nodes">;

export const NULL_MOVE = "0000";
export const TOP_LEVEL = 12;
export const MAX_SEED = 2 ** 32 - 1;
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

/** A game's one pending piece of thinking. It is void from the moment that the position changes. */
export class SearchTask {
  readonly #session: Session;
  readonly #controller: AbortController;
  readonly #callerSignal: AbortSignal | undefined;

  constructor(session: Session, callerSignal: AbortSignal | undefined) {
    if (callerSignal !== undefined && typeof callerSignal?.addEventListener !== "function") {
      throw new TypeError(mustBe("The signal", "an AbortSignal", callerSignal));
    }
    this.#session = session;
    this.#controller = session.beginSearch();
    this.#callerSignal = callerSignal;
    if (callerSignal?.aborted) this.end();
    else callerSignal?.addEventListener("abort", this.end);
  }

  get aborted(): boolean {
    return this.#controller.signal.aborted;
  }

  /** Stops whatever is still running. */
  readonly end = (): void => {
    this.#callerSignal?.removeEventListener("abort", this.end);
    this.#controller.abort(new DOMException("The search was aborted", "AbortError"));
  };

  /** Hands the awaited value to `use` only if the task is still wanted; rejects as soon as it is not. */
  async whenReady<T, U>(start: () => Promise<T>, use: (value: T) => U | Promise<U>): Promise<U> {
    const { signal } = this.#controller;
    signal.throwIfAborted();
    const value = await new Promise<T>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason as Error));
      start().then(resolve, reject);
    });
    signal.throwIfAborted();
    return use(value);
  }

  search<U>(
    limits: SearchLimits,
    { pass, ...options }: Pick<SearchOptions, "purpose" | "onProgress"> & { pass?: boolean },
    use: (result: SearchResult) => U,
  ): Promise<U> {
    const request = { ...parse(this.#session.game.searchRoot()), ...limits };
    if (pass) request.moves = [...request.moves, NULL_MOVE];
    const { signal } = this.#controller;
    return this.whenReady(() => search(request, { ...options, game: this.#session, signal }), use);
  }
}
