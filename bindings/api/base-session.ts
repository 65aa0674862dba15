import type { Failure, Handle } from "../rules/types.js";

function deleteAll(handles: Handle[]): void {
  for (const handle of handles) handle.delete();
}

// Frees the games that a program drops without dispose().
const forgotten = new FinalizationRegistry(deleteAll);

/** What a game of any variant has: its C++ objects, its last error and its one pending search. */
export class BaseSession<Handles extends Handle[] = Handle[]> {
  lastError = "";
  #handles: Handles | null;
  #search: AbortController | null = null;

  constructor(handles: Handles) {
    this.#handles = handles;
    forgotten.register(this, handles, this);
  }

  /** Notes how a load or move went, and returns whether it succeeded. */
  report(failure: Failure): boolean {
    this.lastError = failure;
    return failure === "";
  }

  /** Like {@link report}, for a call that answers with a value or a failure. */
  accept<T extends object>(answer: T | Failure): T | null {
    return this.report(typeof answer === "string" ? answer : "") ? (answer as T) : null;
  }

  /** Like {@link report}, for a call that changes the position if it succeeds. */
  change(failure: Failure): boolean {
    if (this.report(failure)) this.endSearch("The position has changed");
    return failure === "";
  }

  /** Ends the game's pending search in favour of a new one. */
  beginSearch(): AbortController {
    this.endSearch("A newer search has started");
    return (this.#search = new AbortController());
  }

  endSearch(why: string): void {
    const search = this.#search;
    this.#search = null;
    search?.abort(new DOMException(why, "AbortError"));
  }

  dispose(): void {
    if (!this.#handles) return;
    this.endSearch("The game has been disposed of");
    forgotten.unregister(this);
    deleteAll(this.#handles);
    this.#handles = null;
  }

  protected live(): Handles {
    if (!this.#handles) throw new Error("This game has been disposed of");
    return this.#handles;
  }
}
