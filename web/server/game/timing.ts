import type { Color, GameState, TimeControl } from "../../protocol/index.ts";
import type { Rules } from "./rules.ts";

/** Each side starts with a full quota for lag, and wins a little back with each action. */
export const LAG_QUOTA_MS = 1000;
export const LAG_REFILL_MS = 100;

/** A timed game's clock, lag quotas and draft windows. */
export class Timing {
  readonly #quota = { white: LAG_QUOTA_MS, black: LAG_QUOTA_MS };
  /** When the side to act began to think, moved on by any outage since. */
  #thinkingFrom = 0;
  /** When the clock was last set going. */
  #since = 0;
  /** The end of the last outage. Nothing runs before it. */
  #stillUntil = 0;

  constructor(
    private readonly rules: Rules,
    control: TimeControl,
  ) {
    rules.clock.setControl(control);
  }

  /** Runs the time of the side to act, with no increment for anyone. */
  start(at: number): void {
    this.rules.clock.pause(at);
    this.#beginThinking(at);
    this.rules.clock.start(this.rules.getTurn(), this.#since);
  }

  /** Follows an action by `side`. Its lag is charged to neither clock. */
  press(side: Color, at: number, lagMs: number): void {
    this.#quota[side] = Math.min(this.#quota[side] - lagMs + LAG_REFILL_MS, LAG_QUOTA_MS);
    this.rules.pressClock(at - lagMs);
    this.#beginThinking(at);
    this.#skip(at - lagMs, this.#since);
  }

  stop(at: number): void {
    this.rules.clock.pause(at);
  }

  standStill(from: number, to: number): void {
    this.#thinkingFrom += to - Math.max(from, this.#since);
    this.#since = this.#stillUntil = to;
    this.#skip(from, to);
  }

  /** Whether an outage that ends at `to` has yet to be allowed for. */
  isHitBy(to: number): boolean {
    return to > this.#since;
  }

  /** The most lag that the side to act can be forgiven. */
  get quota(): number {
    return this.#quota[this.rules.getTurn()];
  }

  /** How much of an action's time is forgiven, if its player says that it took `thoughtMs`. */
  lagOf(at: number, thoughtMs: number | undefined): number {
    const unexplained = thoughtMs === undefined ? 0 : at - this.#thinkingFrom - thoughtMs;
    return Math.floor(Math.max(0, Math.min(unexplained, this.quota, at - this.#since)));
  }

  /** In a running game, the clock stands only for a draft. */
  get draftUntil(): number | null {
    const draft = this.rules.clock.getRunning() ? null : this.rules.draft();
    return draft && this.#thinkingFrom + draft.windowMs;
  }

  /** When the flag falls or the draft closes, whatever the lag. */
  get deadline(): number {
    const end = this.draftUntil ?? this.#since + this.read().remainingMs[this.rules.getTurn()];
    return Math.ceil(end + this.quota);
  }

  read(): NonNullable<GameState["clock"]> {
    const { clock } = this.rules;
    const remaining = (side: Color) => clock.getRemainingMs(side, this.#since);
    return {
      remainingMs: { white: remaining("white"), black: remaining("black") },
      running: clock.getRunning(),
      since: this.#since,
    };
  }

  #beginThinking(at: number): void {
    this.#thinkingFrom = this.#since = Math.max(at, this.#stillUntil);
  }

  #skip(from: number, to: number): void {
    const { clock } = this.rules;
    if (!clock.getRunning()) return;
    clock.pause(from);
    clock.resume(to);
  }
}
