import type { ByColor, Color } from "./moves.js";

export interface TimeControl {
  initialMs: number;
  incrementMs: number;
}

/** A clock as plain data, fit for storage. */
export interface ClockState {
  control: ByColor<TimeControl>;
  remainingMs: ByColor<number>;
  /** Whose time runs, or would run but for a pause; `null` before the start. */
  turn: Color | null;
}

/**
 * A game's clock. It has no timer of its own: `now` is a timestamp in milliseconds from any one source, such as
 * `performance.now()`, so a throttled timer cannot bend it. Moves do not press it; the caller does.
 */
export interface Clock {
  /** Sets both sides' time and stops the clock. The default is ten minutes with no increment. */
  setControl(white: TimeControl, black?: TimeControl): void;
  /** Runs that side's time, with no increment for anyone: for the first move, and after a takeback. */
  start(side: Color, now: number): void;
  /**
   * Ends a turn: adds the increment and hands over to the other side. A paused clock stays paused.
   * Returns `false`, and hands nothing over, if the clock has not been started or the flag has fallen.
   */
  press(now: number): boolean;
  pause(now: number): void;
  resume(now: number): void;
  /** Whose time is running; `null` before the start and during a pause. */
  getRunning(): Color | null;
  /** Never below zero. */
  getRemainingMs(side: Color, now: number): number;
  /** The side that has no time left, if any. Pass it to {@link Chess.flag} to end the game. */
  getFlagged(now: number): Color | null;
  save(now: number): ClockState;
  /** The restored clock is paused. */
  restore(state: ClockState): void;
}
