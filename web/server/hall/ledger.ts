import type { GameEvent } from "../../protocol/index.ts";
import { dueAt } from "../game/deadlines.ts";
import { parseEntry, toEntry, type Decision, type Entry } from "../game/entry.ts";
import { Game } from "../game/game.ts";
import type { Addition, Head, Store } from "../store/store.ts";

export interface LedgerServices {
  store: Store;
  append: (addition: Addition) => Promise<boolean>;
  keepMs: number;
}

export function headOf(game: Game, keepMs: number): Head {
  const { phase } = game;
  return {
    status: phase === "waiting" || phase === "playing" ? "open" : phase,
    variant: game.created.start.variant,
    dueAt: dueAt(game, keepMs),
  };
}

/** `null` if there is no such game, or if it is being deleted. */
export async function loadGame(store: Store, id: string): Promise<Game | null> {
  const entries = (await store.read(id, 0)).map(parseEntry);
  return entries[0]?.event.seq === 1 ? Game.replay(entries) : null;
}

/** Keeps a game in memory in step with its log in the store. Its calls must not overlap. */
export class Ledger {
  /** Between calls, it holds only what is stored. */
  game: Game | null = null;

  constructor(
    private readonly id: string,
    private readonly services: LedgerServices,
    private readonly onStored: (game: Game, events: GameEvent[]) => void,
  ) {}

  /** Returns whether the store had more. */
  async catchUp(): Promise<boolean> {
    if (!this.game) {
      this.game = await loadGame(this.services.store, this.id);
      return this.game !== null;
    }
    const entries = (await this.services.store.read(this.id, this.game.seq)).map(parseEntry);
    if (entries.length > 0) this.#take(this.game, entries);
    return entries.length > 0;
  }

  /** Takes an entry that some process has stored. */
  async hear(stored: unknown): Promise<void> {
    if (!this.game) return;
    const entry = parseEntry(stored);
    if (entry.event.seq === this.game.seq + 1) this.#take(this.game, [entry]);
    else if (entry.event.seq > this.game.seq) await this.catchUp();
  }

  /** Stores the next event, unless another process has stored one first; then it takes that one. */
  async append(decision: Decision, at: number): Promise<void> {
    const entry = toEntry(decision, (this.game?.seq ?? 0) + 1, at);
    // The head depends on the entry, so the entry is applied first, and undone if it is not stored.
    this.game?.apply(entry);
    const game = this.game ?? (await Game.replay([entry]));
    let stored = false;
    try {
      stored = await this.services.append({ game: this.id, entry, head: headOf(game, this.services.keepMs) });
    } finally {
      this.game = stored ? game : game.seq > 1 ? await Game.replay(game.entries.slice(0, -1)) : null;
      if (!stored) game.dispose();
    }
    if (stored) this.onStored(game, [entry.event]);
    else if (!(await this.catchUp())) throw new Error(`Entry ${entry.event.seq} is taken but cannot be read`);
  }

  #take(game: Game, entries: Entry[]): void {
    for (const entry of entries) game.apply(entry);
    this.onStored(
      game,
      entries.map(({ event }) => event),
    );
  }
}
