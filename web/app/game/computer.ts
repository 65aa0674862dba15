import type { SearchClock } from "jackdaw-chess";
import type { Strength } from "../storage/record";
import { useGame } from "./store";
import type { GameState } from "./store";

/** An instant reply feels like being interrupted, and hides the user's own move. */
const PAUSE_MS = { least: 450, most: 900 };
/** The pause never takes more than this share of the computer's time. */
const PAUSE_SHARE = 1 / 100;

/** A custom depth can be out of reach, and the game must go on. */
const LONGEST_DEPTH_MS = 30_000;

export function naturalPauseMs(remainingMs: number, chance: number): number {
  return Math.min(PAUSE_MS.least + chance * (PAUSE_MS.most - PAUSE_MS.least), remainingMs * PAUSE_SHARE);
}

export type Limits = Strength & {
  ms: number | undefined;
  clock: SearchClock | undefined;
  signal: AbortSignal;
};

/** The computer's move, no sooner than a person would make it. */
export async function chooseMove<Move>(
  search: (limits: Limits) => Promise<Move>,
  strength: Strength,
  clock: SearchClock | undefined,
  signal: AbortSignal,
): Promise<Move> {
  const pauseMs = naturalPauseMs(clock?.remainingMs ?? Infinity, Math.random());
  const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
  const ms = "depth" in strength ? LONGEST_DEPTH_MS : undefined;
  const [move] = await Promise.all([search({ ...strength, ms, clock, signal }), pause]);
  return move;
}

/** The one thing that the engine is doing for a game. A job that was cancelled never delivers. */
export class EngineJob {
  #controller: AbortController | undefined;

  cancel(): void {
    this.#controller?.abort();
    useGame.setState({ activity: null });
  }

  start<Result>(
    activity: GameState["activity"],
    work: (signal: AbortSignal) => Promise<Result>,
    deliver: (result: Result) => void,
    onFailure: () => void,
  ): void {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    useGame.setState({ activity, engineFailed: false });
    work(signal).then(
      (result) => {
        if (signal.aborted) return;
        useGame.setState({ activity: null });
        deliver(result);
      },
      (error: unknown) => {
        if (signal.aborted) return;
        console.error(error);
        useGame.setState({ activity: null, engineFailed: true });
        onFailure();
      },
    );
  }
}
