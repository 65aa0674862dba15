import type { Clock, ClockState, Color } from "jackdaw-chess";
import { CHECKPOINT_EVERY_MS, clearCheckpoints, clockCheckpoint } from "../storage/checkpoints";
import type { GameRecord } from "../storage/record";
import type { ClockReading } from "./store";

/** Drives the library's clock from the wall clock, which goes on counting while a device sleeps. */
export class Timekeeper {
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly record: () => GameRecord,
    private readonly onFlag: () => void,
  ) {}

  /** Leaves the clock paused, at the record's time or a later checkpoint's. */
  restore(): void {
    const { id, revision, clock } = this.record();
    if (!clock) return;
    const checkpoint = clockCheckpoint(id).read();
    const { remainingMs } = checkpoint?.revision === revision ? checkpoint : clock;
    this.clock.restore({ ...clock, remainingMs });
  }

  save(): ClockState | null {
    return this.record().clock && this.clock.save(Date.now());
  }

  read(): ClockReading | null {
    const state = this.save();
    return state && { remainingMs: state.remainingMs, running: this.clock.getRunning(), at: Date.now() };
  }

  flagged(): Color | null {
    return this.record().clock && this.clock.getFlagged(Date.now());
  }

  /** The first move is free, and starts the other side's time. `press` ends any later turn. */
  afterMove(next: Color, press: (now: number) => boolean): void {
    if (this.record().clock && !press(Date.now())) this.clock.start(next, Date.now());
  }

  afterTakeback(next: Color): void {
    if (this.save()?.turn) this.clock.start(next, Date.now());
  }

  setRunning(running: boolean): void {
    if (!this.record().clock) return;
    this.checkpoint();
    if (running) this.clock.resume(Date.now());
    else this.clock.pause(Date.now());
    this.#watch();
  }

  checkpoint(): void {
    const { id, revision, summary } = this.record();
    const state = this.save();
    if (summary.outcome) clearCheckpoints(id);
    else if (state && this.clock.getRunning())
      clockCheckpoint(id).write({ revision, remainingMs: state.remainingMs });
  }

  /** The timer only prompts a look at the clock, so it does no harm by firing late. */
  #watch(): void {
    clearTimeout(this.#timer);
    const side = this.clock.getRunning();
    if (!side) return;
    const look = () => {
      this.checkpoint();
      if (this.flagged()) this.onFlag();
      else this.#watch();
    };
    this.#timer = setTimeout(
      look,
      Math.min(this.clock.getRemainingMs(side, Date.now()), CHECKPOINT_EVERY_MS),
    );
  }
}
