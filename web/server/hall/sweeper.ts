import { UnreadableLog } from "../game/entry.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import { HOUR } from "../time.ts";

export const SWEEP_EVERY_MS = 250;
const GAMES_PER_SWEEP = 200;
/** Deleting a game is a write of its own, and is never urgent. */
const REMOVALS_PER_SWEEP = 20;

/**
 * Attends to the games whose deadlines have come, whether or not anyone is connected. Every process sweeps; where
 * two decide the same thing, the store takes one.
 */
export class Sweeper {
  /** When to try each again. Without this, unreadable games would crowd out the rest. */
  readonly #setAside = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly settle: (game: string) => Promise<void>,
    private readonly onError: (error: unknown, game: string) => void,
  ) {}

  async sweep(): Promise<void> {
    const now = Date.now();
    for (const [game, until] of this.#setAside) if (until <= now) this.#setAside.delete(game);
    const due = await this.store.due(now, "open", GAMES_PER_SWEEP + this.#setAside.size);
    await Promise.all(due.filter((game) => !this.#setAside.has(game)).map((game) => this.#attend(game)));
  }

  /** Deletes games that have been kept long enough. */
  async clear(): Promise<void> {
    for (const status of ["finished", "aborted"] as const) {
      for (const game of await this.store.due(Date.now(), status, REMOVALS_PER_SWEEP))
        await this.store.remove(game);
    }
  }

  async #attend(game: string): Promise<void> {
    try {
      await this.settle(game);
    } catch (error) {
      if (error instanceof UnreadableLog || error instanceof Refusal)
        this.#setAside.set(game, Date.now() + HOUR);
      this.onError(error, game);
    }
  }
}
