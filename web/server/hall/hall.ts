import type { Logger } from "pino";
import type { Decision } from "../game/entry.ts";
import type { Game } from "../game/game.ts";
import { Refusal } from "../refusal.ts";
import type { Settings } from "../settings.ts";
import { batched } from "../store/batch.ts";
import type { Addition, Store, Visit } from "../store/store.ts";
import { DAY, HOUR, repeat, SECOND } from "../time.ts";
import { Room, type RoomServices } from "./room.ts";
import { SWEEP_EVERY_MS, Sweeper } from "./sweeper.ts";
import { MEMORY_MS, PULSE_EVERY_MS, Uptime } from "./uptime.ts";

/** How long a game that nobody has open stays in memory. */
const LINGER_MS = 30 * SECOND;
const COUNT_EVERY_MS = 10 * SECOND;

/** All the games that one process has in memory, and the chores that go on around them. */
export class Hall {
  readonly uptime: Uptime;
  readonly #rooms = new Map<string, Room>();
  readonly #services: RoomServices;
  /** Not yet stored, by game and seat. */
  readonly #visits = new Map<string, Visit>();
  #openGames = 0;
  #complainedAt = 0;
  #chores: (() => Promise<void>)[] = [];

  constructor(
    private readonly store: Store,
    private readonly settings: Pick<Settings, "KEEP_DAYS" | "MAX_OPEN_GAMES">,
    readonly log: Logger,
  ) {
    this.uptime = new Uptime(store, {
      onOutage: (outage) => {
        log.warn(outage, "The clocks stand still for an outage");
        this.#rooms.forEach((room) => room.allowForOutage());
      },
      onProcessesChanged: () => this.#rooms.forEach((room) => room.reviewPresence()),
    });
    this.#services = {
      store,
      uptime: this.uptime,
      keepMs: settings.KEEP_DAYS * DAY,
      append: batched((additions: Addition[]) => this.#append(additions)),
      recordVisit: (visit) => this.#visits.set(`${visit.game} ${visit.seat}`, visit),
      onError: (error, game) => this.complain(error, game),
    };
  }

  async start(): Promise<void> {
    await this.store.follow({
      onEntry: (game, stored) => this.#rooms.get(game)?.hearEntry(stored),
      onVisit: (visit) => this.#rooms.get(visit.game)?.hearVisit(visit),
      onGap: () => this.#rooms.forEach((room) => room.refresh()),
    });
    await this.#countGames();
    await this.store.forget(Date.now() - MEMORY_MS);
    await this.uptime.start();

    const sweeper = new Sweeper(this.store, (game) => this.room(game).settle(), this.#services.onError);
    const every = (ms: number, work: () => Promise<void>) =>
      repeat(ms, work, (error) => this.complain(error));
    this.#chores = [
      every(PULSE_EVERY_MS, () => this.uptime.beat()),
      every(SWEEP_EVERY_MS, () => sweeper.sweep()),
      every(SWEEP_EVERY_MS, () => this.#storeVisits()),
      every(SECOND, () => Promise.resolve(this.#evict())),
      every(SECOND, () => sweeper.clear()),
      every(COUNT_EVERY_MS, () => this.#countGames()),
      every(HOUR, () => this.store.forget(Date.now() - MEMORY_MS)),
    ];
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** Use the room at once: an idle one may be dropped at any later tick. */
  room(id: string): Room {
    const room = this.#rooms.get(id) ?? new Room(id, this.#services);
    this.#rooms.set(id, room);
    return room;
  }

  /** Creates a game unless it exists. `admit` throws if the one who asks has made too many. */
  found(id: string, decide: () => Promise<Decision>, admit: () => void): Promise<Game> {
    return this.room(id).create(() => {
      if (this.#openGames >= this.settings.MAX_OPEN_GAMES)
        throw new Refusal("limit", "The server has all the games that it can hold. Try again later.");
      admit();
      this.#openGames++;
      return decide();
    });
  }

  /** A failing store fails everything at once, so one error a second is enough. */
  complain(error: unknown, game?: string): void {
    const now = Date.now();
    const level = now - this.#complainedAt >= SECOND ? "error" : "debug";
    if (level === "error") this.#complainedAt = now;
    this.log[level]({ err: error, game }, "Something failed");
  }

  /** Waits for what has been asked of the rooms. */
  async drain(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => room.drain()));
  }

  async stop(): Promise<void> {
    await Promise.all(this.#chores.map((stop) => stop()));
    await this.drain();
    await this.#storeVisits().catch((error: unknown) => this.complain(error));
    await this.store.close();
  }

  async #append(additions: Addition[]): Promise<boolean[]> {
    try {
      const results = await this.store.append(additions);
      additions.forEach((addition, index) => results[index] && this.#logStored(addition));
      return results;
    } catch (error) {
      this.uptime.noteFailedWrite();
      throw error;
    }
  }

  #logStored({ game, entry: { event }, head }: Addition): void {
    const level = event.type === "created" || head.status !== "open" ? "info" : "debug";
    this.log[level]({ game, seq: event.seq, event: event.type, status: head.status }, "Stored");
  }

  async #storeVisits(): Promise<void> {
    const batch = [...this.#visits];
    if (batch.length === 0) return;
    await this.store.putVisits(batch.map(([, visit]) => visit));
    for (const [key, visit] of batch) if (this.#visits.get(key) === visit) this.#visits.delete(key);
  }

  async #countGames(): Promise<void> {
    this.#openGames = await this.store.countOpen();
  }

  #evict(): void {
    const before = Date.now() - LINGER_MS;
    for (const room of this.#rooms.values()) {
      if (!room.isIdle || (room.usedAt > before && !room.isEmpty)) continue;
      this.#rooms.delete(room.id);
      room.dispose();
    }
  }
}
