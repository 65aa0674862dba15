import type { SideIndex, SideTimes } from "../rules/types.js";
import { checkBoolean, checkNumber, checkObject, isWhite } from "./arguments.js";
import type { Session } from "./session.js";
import type { ByColor, Chess, Clock, Color, TimeControl } from "./types.js";

const SECOND_MS = 1000;

function colorOf(index: SideIndex): Color | null {
  return (["white", "black"] as const)[index as 0 | 1] ?? null;
}

function byColor<T>(valueOf: (white: boolean) => T): ByColor<T> {
  return { white: valueOf(true), black: valueOf(false) };
}

export function checkNow(now: number): number {
  return checkNumber("The timestamp", now);
}

function checkControl(control: TimeControl): [initial: number, increment: number] {
  const { initialMs, incrementMs } = checkObject("The time control", control);
  return [checkNumber("initialMs", initialMs, 1), checkNumber("incrementMs", incrementMs, 0)];
}

function checkTimes(control: TimeControl, remainingMs: number): SideTimes {
  return [...checkControl(control), checkNumber("remainingMs", remainingMs, 0)];
}

export function createClock(session: Pick<Session, "clock">): Clock {
  return {
    setControl(white, black = white) {
      session.clock.restore(
        ...checkControl(white),
        white.initialMs,
        ...checkControl(black),
        black.initialMs,
        -1,
      );
    },
    start: (side, now) => session.clock.start(isWhite(side), checkNow(now)),
    press: (now) => session.clock.press(checkNow(now)),
    pause: (now) => session.clock.pause(checkNow(now)),
    resume: (now) => session.clock.resume(checkNow(now)),
    getRunning: () => colorOf(session.clock.running()),
    getRemainingMs: (side, now) => session.clock.remaining(isWhite(side), checkNow(now)),
    getFlagged: (now) => colorOf(session.clock.flagged(checkNow(now))),
    save(now) {
      const { clock } = session;
      return {
        control: byColor((white) => ({
          initialMs: clock.initial(white),
          incrementMs: clock.increment(white),
        })),
        remainingMs: byColor((white) => clock.remaining(white, checkNow(now))),
        turn: colorOf(clock.turn()),
      };
    },
    restore(state) {
      const { control, remainingMs, turn } = checkObject("The clock's state", state);
      checkObject("control", control);
      checkObject("remainingMs", remainingMs);
      session.clock.restore(
        ...checkTimes(control.white, remainingMs.white),
        ...checkTimes(control.black, remainingMs.black),
        turn === null ? -1 : isWhite(turn) ? 0 : 1,
      );
    },
  };
}

/** The clock, and the TurboModule's timer, which is the same clock in whole seconds. */
export function clockMethods(session: Session) {
  const seconds = (white: boolean) => Math.ceil(session.clock.settled(white) / SECOND_MS);
  return {
    clock: createClock(session),
    resetTimer: () => session.clock.reset(),
    getWhiteTime: () => seconds(true),
    getBlackTime: () => seconds(false),
    tick: (white) => session.clock.deduct(checkBoolean("white", white), SECOND_MS),
  } satisfies Partial<Chess>;
}
