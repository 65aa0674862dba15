import type { BookHandle, ClockHandle, GameHandle, RulesModule } from "../rules/types.js";
import { BaseSession } from "./base-session.js";

/** The state behind one `Chess`, which its groups of methods share. */
export class Session extends BaseSession<[GameHandle, ClockHandle, BookHandle]> {
  /** Whether `book` holds a user's book. */
  hasOwnBook = false;
  #editing = false;

  constructor(readonly rules: RulesModule) {
    super([new rules.Game(), new rules.Clock(), new rules.Book()]);
  }

  get game(): GameHandle {
    return this.live()[0];
  }

  get clock(): ClockHandle {
    return this.live()[1];
  }

  get book(): BookHandle {
    return this.live()[2];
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
}
