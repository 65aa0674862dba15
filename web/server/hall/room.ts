import type { Color, GameState, Reply, Request } from "../../protocol/index.ts";
import { rematchOf } from "../game/creation.ts";
import { overdue } from "../game/deadlines.ts";
import type { Decision } from "../game/entry.ts";
import type { Game } from "../game/game.ts";
import { judge } from "../game/referee.ts";
import { holderOf } from "../game/seats.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../store/store.ts";
import { Audience, type Watcher } from "./audience.ts";
import { Ledger, type LedgerServices } from "./ledger.ts";
import type { Uptime } from "./uptime.ts";

type Act = Extract<Request, { type: "act" }>;
/** Creates a game on behalf of the connection that asks, within its limits. */
type Found = (id: string, decide: () => Promise<Decision>) => Promise<unknown>;

export interface Receipt {
  seq: number;
  seat: Color | null;
}

export interface RoomServices extends LedgerServices {
  uptime: Uptime;
  recordVisit: (visit: Visit) => void;
  onError: (error: unknown, game: string) => void;
}

/** One game on one process. It does one thing at a time, and tells nobody of an event before it is stored. */
export class Room {
  usedAt = Date.now();
  /** The last event that has been stored. */
  #seq = 0;
  readonly #ledger: Ledger;
  readonly #audience: Audience;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #refreshing = false;

  constructor(
    readonly id: string,
    private readonly services: RoomServices,
  ) {
    this.#audience = new Audience(id, services.uptime, services.recordVisit);
    this.#ledger = new Ledger(id, services, (game, events) => {
      this.#seq = game.seq;
      this.#audience.tell({ type: "update", game: id, events, state: game.state() });
      this.#audience.review(game);
    });
  }

  get isIdle(): boolean {
    return this.#queued === 0 && this.#audience.watchers.size === 0;
  }

  get isEmpty(): boolean {
    return this.#ledger.game === null;
  }

  /** What a watcher should know by now; `null` if there is no such watcher. */
  newsFor(watcher: Watcher): Extract<Reply, { type: "pong" }>["open"][number] | null {
    const { watchers, seats } = this.#audience;
    return seats && watchers.has(watcher) ? { game: this.id, seq: this.#seq, seats } : null;
  }

  /** Creates the game, unless it exists. */
  create(decide: () => Promise<Decision>): Promise<Game> {
    return this.#inTurn(async () => {
      if (this.isEmpty && !(await this.#ledger.catchUp()))
        await this.#ledger.append(await decide(), Date.now());
      return this.#game;
    });
  }

  state(): Promise<GameState | null> {
    return this.#inTurn(async () => {
      if (this.isEmpty) await this.#ledger.catchUp();
      return this.#ledger.game?.state() ?? null;
    });
  }

  open(watcher: Watcher, after: number): Promise<Receipt> {
    return this.#inTurn(async () => {
      await this.#reload();
      // A game can still be read while the store takes no writes.
      if (this.#game.liveTiming) await this.#settle().catch((error) => this.services.onError(error, this.id));
      const game = this.#game;
      const reset = after > game.seq;
      const events = game.entries.slice(reset ? 0 : after).map(({ event }) => event);
      const update: Reply = { type: "update", game: this.id, events, state: game.state() };
      watcher.send(JSON.stringify(reset ? { ...update, reset } : update));
      this.#seq = game.seq;
      this.#audience.watchers.add(watcher);
      this.#audience.review(game, watcher);
      return { seq: game.seq, seat: game.seatOf(watcher.holder) };
    });
  }

  close(watcher: Watcher): void {
    this.#inBackground(() => this.#audience.watchers.delete(watcher));
  }

  /** `receivedAt` is the time that counts, so that waiting for the store costs the player nothing. */
  act(request: Act, receivedAt: number, found: Found): Promise<Receipt> {
    return this.#inTurn(async () => {
      if (this.isEmpty || request.command.type === "claim") await this.#reload();
      try {
        return await this.#attempt(request, receivedAt, found);
      } catch (error) {
        // Another process may have stored something that makes it right.
        if (!(error instanceof Refusal) || !(await this.#ledger.catchUp())) throw error;
        return await this.#attempt(request, receivedAt, found);
      }
    });
  }

  /** Lets flags fall, drafts close and idle games end. */
  settle(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#reload();
      await this.#settle();
    });
  }

  hearEntry(stored: unknown): void {
    this.#inBackground(() => this.#ledger.hear(stored));
  }

  hearVisit(visit: Visit): void {
    this.#inBackground(() => this.#audience.hear(visit));
  }

  reviewPresence(): void {
    this.#inBackground(() => undefined);
  }

  allowForOutage(): void {
    this.#inBackground(() => this.#ledger.game?.liveTiming && this.#settle());
  }

  /** For when changes went unheard. Calls that pile up behind a slow store count as one. */
  refresh(): void {
    if (this.#refreshing) return;
    this.#refreshing = true;
    this.#inBackground(async () => {
      this.#refreshing = false;
      if (!this.isEmpty) await this.#reload();
    });
  }

  /** Resolves when all that was asked of it so far is done. */
  drain(): Promise<unknown> {
    return this.#queue;
  }

  dispose(): void {
    this.#ledger.game?.dispose();
  }

  get #game(): Game {
    const { game } = this.#ledger;
    if (!game) throw new Refusal("no-game", "There is no such game. It may have expired.");
    return game;
  }

  async #attempt({ id, token, seen, command }: Act, receivedAt: number, found: Found): Promise<Receipt> {
    const { uptime } = this.services;
    const holder = holderOf(token);
    // Each round stores one event: one that was overdue, this request's, or another process's that got in first.
    for (;;) {
      const game = this.#game;
      const seat = game.seatOf(holder);
      const seq = seat && (game.eventFor(seat, id)?.seq ?? (command.type === "join" ? game.seq : null));
      if (seq) return { seq, seat };

      await uptime.confirm();
      const now = Math.max(receivedAt, game.updatedAt);
      const isOwnTurn = command.type === "play" && seat === game.rules.getTurn();
      const lagMs = isOwnTurn ? game.liveTiming?.lagOf(now, command.thoughtMs) : undefined;
      const claimableAt = (side: Color) => this.#audience.presence(game, side).claimableAt;
      const decision = this.#overdue(now, lagMs) ?? {
        ...judge(game, { holder, command, seen, now, claimableAt }),
        request: id,
      };
      // The new game comes first, so that the old one never points at nothing.
      if (decision.type === "rematched") await found(decision.next, () => rematchOf(game));
      await this.#ledger.append(decision, now);
    }
  }

  async #settle(): Promise<void> {
    const { uptime } = this.services;
    for (;;) {
      await uptime.confirm();
      const now = Math.max(Date.now(), this.#game.updatedAt);
      const decision = this.#overdue(now);
      if (!decision) return;
      await this.#ledger.append(decision, now);
    }
  }

  #overdue(now: number, lagMs?: number): Decision | null {
    const game = this.#game;
    const seenAt = this.#audience.seenAt(game, game.rules.getTurn());
    return overdue(game, now, this.services.uptime.outagesFor(seenAt, now), lagMs);
  }

  async #reload(): Promise<void> {
    await this.#ledger.catchUp();
    if (this.isEmpty) return;
    for (const visit of await this.services.store.visits(this.id)) this.#audience.hear(visit);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#queued++;
    const result = this.#queue.then(work).finally(() => {
      this.#queued--;
      this.usedAt = Date.now();
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** For work that nobody waits for, any of which may change who is present. */
  #inBackground(work: () => unknown): void {
    this.#inTurn(async () => {
      await work();
      if (this.#ledger.game) this.#audience.review(this.#ledger.game);
    }).catch((error: unknown) => this.services.onError(error, this.id));
  }
}
