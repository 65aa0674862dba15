import type { BookHandle, ClockHandle, Failure, GameHandle, Handle, RulesModule } from "../rules/types.js";

function deleteAll(handles: Handle[]): void {
  for (const handle of handles) handle.delete();
}

// Frees the games that a program drops without dispose().
const forgotten = new FinalizationRegistry(deleteAll);

/** The state behind one `Chess`, which its groups of methods share. */
export class Session {
  lastError = "";
  /** Whether `book` holds a user's book. */
  hasOwnBook = false;
  #handles: [GameHandle, ClockHandle, BookHandle] | null;
  #search: AbortController | null = null;
  #editing = false;

  constructor(readonly rules: RulesModule) {
    this.#handles = [new rules.Game(), new rules.Clock(), new rules.Book()];
    forgotten.register(this, this.#handles, this);
  }

  get game(): GameHandle {
    return this.#live()[0];
  }

  get clock(): ClockHandle {
    return this.#live()[1];
  }

  get book(): BookHandle {
    return this.#live()[2];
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

  /** Runs `work`, and ends a pending search if it moves the cursor. */
  step<T>(work: (game: GameHandle) => T): T {
    const from = this.game.cursor();
    const result = work(this.game);
    if (this.game.cursor() !== from) this.endSearch("The position has changed");
    return result;
  }

  /** Like {@link step}, and what `work` changes can be undone as one edit. */
  edit<T>(work: (game: GameHandle) => T): T {
    if (this.#editing) return this.step(work);
    this.game.beginEdit();
    this.#editing = true;
    try {
      return this.step(work);
    } finally {
      this.#editing = false;
      this.game.endEdit();
    }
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

  #live(): [GameHandle, ClockHandle, BookHandle] {
    if (!this.#handles) throw new Error("This game has been disposed of");
    return this.#handles;
  }
}
