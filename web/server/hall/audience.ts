import { CLAIM_AFTER_MS, type Color, type Reply, type SeatPresence } from "../../protocol/index.ts";
import type { Game } from "../game/game.ts";
import { COLORS } from "../game/seats.ts";
import type { Visit } from "../store/store.ts";
import type { Uptime } from "./uptime.ts";

/** One connection's interest in one game. */
export interface Watcher {
  holder: string | null;
  send(text: string): void;
}

const isSame = (one: SeatPresence, other: SeatPresence | undefined) =>
  one.claimableAt === other?.claimableAt && one.awaitedUntil === other.awaitedUntil;

/** Who has a game open on this process, and whether its players are connected to any. */
export class Audience {
  readonly watchers = new Set<Watcher>();
  /** As last told; `null` before the first review. */
  seats: Record<Color, SeatPresence> | null = null;
  /** By seat and process. */
  readonly #visits = new Map<string, Visit>();
  readonly #here = { white: false, black: false };

  constructor(
    private readonly id: string,
    private readonly uptime: Uptime,
    private readonly record: (visit: Visit) => void,
  ) {}

  tell(reply: Reply): void {
    if (this.watchers.size === 0) return;
    const text = JSON.stringify(reply);
    for (const watcher of this.watchers) watcher.send(text);
  }

  /** Visits can be heard twice or out of order. */
  hear(visit: Visit): void {
    const key = `${visit.seat} ${visit.process}`;
    if (visit.at >= (this.#visits.get(key)?.at ?? 0)) this.#visits.set(key, visit);
  }

  /** Follows any change of watchers, seats, visits or processes. `newcomer` is told even if nothing has changed. */
  review(game: Game, newcomer?: Watcher): void {
    for (const seat of COLORS) this.#noteOwnVisit(game, seat);
    const seats = { white: this.presence(game, "white"), black: this.presence(game, "black") };
    const changed = COLORS.some((seat) => !isSame(seats[seat], this.seats?.[seat]));
    const reply: Reply = { type: "presence", game: this.id, seats };
    this.seats = seats;
    if (changed) this.tell(reply);
    else newcomer?.send(JSON.stringify(reply));
  }

  presence(game: Game, seat: Color): SeatPresence {
    const seenAt = this.seenAt(game, seat);
    if (seenAt === Infinity) return { here: true, claimableAt: null };
    // Nobody is gone while the server is.
    const goneAt = Math.max(seenAt, this.uptime.outages.at(-1)?.to ?? 0);
    return {
      here: false,
      claimableAt: goneAt + CLAIM_AFTER_MS,
      awaitedUntil: this.uptime.awaitedUntil(seenAt),
    };
  }

  /** When that player was last connected to any process; `Infinity` while they are. */
  seenAt(game: Game, seat: Color): number {
    if (this.#here[seat]) return Infinity;
    let seenAt = Math.max(game.created.at, game.lastActedAt[seat]);
    for (const visit of this.#visits.values()) {
      if (visit.seat !== seat) continue;
      const elsewhere = visit.here && visit.process !== this.uptime.process;
      const leftAt = elsewhere ? this.uptime.stoppedAt(visit.process) : visit.at;
      seenAt = Math.max(seenAt, leftAt ?? Infinity, visit.at);
    }
    return seenAt;
  }

  #noteOwnVisit(game: Game, seat: Color): void {
    let here = false;
    for (const { holder } of this.watchers) here ||= holder === game.seats[seat];
    if (here === this.#here[seat]) return;
    this.#here[seat] = here;
    const visit = { game: this.id, seat, process: this.uptime.process, here, at: Date.now() };
    this.hear(visit);
    this.record(visit);
  }
}
