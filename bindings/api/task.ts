import { mustBe } from "./arguments.js";
import type { BaseSession } from "./base-session.js";

/** A game's one pending piece of thinking. It is void from the moment that the position changes. */
export class Task {
  readonly #controller: AbortController;
  readonly #callerSignal: AbortSignal | undefined;

  constructor(session: BaseSession, callerSignal: AbortSignal | undefined) {
    if (callerSignal !== undefined && typeof callerSignal?.addEventListener !== "function") {
      throw new TypeError(mustBe("The signal", "an AbortSignal", callerSignal));
    }
    this.#controller = session.beginSearch();
    this.#callerSignal = callerSignal;
    if (callerSignal?.aborted) this.end();
    else callerSignal?.addEventListener("abort", this.end);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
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
}
