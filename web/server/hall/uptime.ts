import { randomUUID } from "node:crypto";
import type { Outage } from "../game/deadlines.ts";
import type { Pulse, Store } from "../store/store.ts";
import { DAY, MINUTE, sleep } from "../time.ts";

export const PULSE_EVERY_MS = 500;
/** With no pulse from any process for this long, the server was down. */
export const SILENCE_MS = 1500;
/** An outage lasts until the apps have had time to come back. */
export const RECONNECT_MS = 3000;
/** How much longer it can last for a player who is not back yet, as when thousands return at once. */
export const LONGEST_RETURN_MS = MINUTE;
/** How long pulses, outages and visits are kept. No player's time lasts longer. */
export const MEMORY_MS = 30 * DAY;
const MOST_SLOW_PULSES = 3;

const latest = (pulses: Pulse[]) => pulses.reduce((most, { at }) => Math.max(most, at), 0);

const isNotBack = (seenAt: number, { to }: Outage) => seenAt < to - RECONNECT_MS;

/** Knows when the server as a whole was down, from the pulses that every process leaves in the store. */
export class Uptime {
  readonly process = randomUUID();
  /** In order of time. */
  outages: Outage[] = [];
  #pulses = new Map<string, number>();
  #confirmedAt = 0;
  #failedAt = 0;
  #beating: Promise<void> | null = null;

  constructor(
    private readonly store: Store,
    private readonly listener: { onOutage(outage: Outage): void; onProcessesChanged(): void },
  ) {}

  /** A recent pulse may be the last of the process that this one replaces. Only waiting tells. */
  async start(): Promise<void> {
    const last = latest(await this.store.pulses());
    const giveUpAt = Math.min(last, Date.now()) + SILENCE_MS;
    while (Date.now() <= giveUpAt && latest(await this.store.pulses()) === last)
      await sleep(PULSE_EVERY_MS / 5);
    await this.beat();
  }

  /** Whether no outage can have gone unnoticed. */
  get isCurrent(): boolean {
    return Date.now() - this.#confirmedAt <= SILENCE_MS;
  }

  get isHealthy(): boolean {
    return this.isCurrent && Date.now() - this.#failedAt > SILENCE_MS;
  }

  /** Comes before any decision about time. It rejects if the store cannot be written. */
  async confirm(): Promise<void> {
    for (let tries = 0; !this.isCurrent; tries++) {
      if (tries === MOST_SLOW_PULSES) throw new Error("The store is too slow to keep time by");
      await this.beat();
    }
  }

  /**
   * The outages as they are for a player who was last connected at `seenAt`: each goes on until they are back. It
   * grows in steps, since each new end is an event in their game.
   */
  outagesFor(seenAt: number, now: number): Outage[] {
    const hasMissed = (outage: Outage) => isNotBack(seenAt, outage) && now > outage.to;
    if (!this.outages.some(hasMissed)) return this.outages;
    return this.outages.map((outage) => {
      if (!hasMissed(outage)) return outage;
      const waited = Math.ceil((now - outage.to) / RECONNECT_MS) * RECONNECT_MS;
      return { from: outage.from, to: outage.to + Math.min(waited, LONGEST_RETURN_MS) };
    });
  }

  /** The furthest that `outagesFor` can grow for that player; `undefined` if they have missed no outage. */
  awaitedUntil(seenAt: number): number | undefined {
    const last = this.outages.at(-1);
    return last && isNotBack(seenAt, last) ? last.to + LONGEST_RETURN_MS : undefined;
  }

  /** A store that takes pulses but no moves, as a full one may, is down too. */
  noteFailedWrite(): void {
    this.#failedAt = Date.now();
  }

  /** `null` if that process is running; else when it last was, or 0. */
  stoppedAt(process: string): number | null {
    const at = this.#pulses.get(process) ?? 0;
    return this.#confirmedAt - at <= 2 * SILENCE_MS ? null : at;
  }

  beat(): Promise<void> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = null)));
  }

  async #beat(): Promise<void> {
    const pulses = await this.store.pulses();
    const now = Date.now();
    // An outage is stored before the pulse that hides it, and read after the pulses, so no process misses one.
    const from = this.#downSince(latest(pulses), now);
    if (from !== null) await this.store.putOutage({ from, to: now + RECONNECT_MS });
    await this.store.putPulse({ process: this.process, at: now });
    const outages = await this.store.outages(this.#confirmedAt - MINUTE);

    const running = this.#running();
    this.#pulses = new Map(pulses.map(({ process, at }) => [process, at]));
    this.#confirmedAt = now;
    this.#learn(outages, now);
    if (this.#running() !== running) this.listener.onProcessesChanged();
  }

  #downSince(lastPulse: number, now: number): number | null {
    const failed = this.#failedAt >= this.#confirmedAt && now - this.#failedAt <= SILENCE_MS;
    const from = lastPulse > 0 && now - lastPulse > SILENCE_MS ? lastPulse : failed ? this.#failedAt : null;
    const last = this.outages.at(-1);
    return from !== null && last && from <= last.to ? Math.min(from, last.from) : from;
  }

  #learn(outages: Outage[], now: number): void {
    const known = new Map(this.outages.map((outage) => [outage.from, outage]));
    const fresh = outages.filter(({ from, to }) => known.get(from)?.to !== to);
    if (fresh.length === 0) return;
    for (const outage of fresh) known.set(outage.from, outage);
    this.outages = [...known.values()]
      .filter(({ to }) => to > now - MEMORY_MS)
      .sort((a, b) => a.from - b.from);
    for (const outage of fresh) if (outage.to > now - MINUTE) this.listener.onOutage(outage);
  }

  #running(): string {
    return [...this.#pulses.keys()].filter((process) => this.stoppedAt(process) === null).join();
  }
}
