import type { Chess, MoveInput, ReviewedMove } from "jackdaw-chess";
import { createStore } from "zustand";
import { viewOf } from "../analysis/store";
import type { View } from "../analysis/store";
import { cueMove } from "../platform/feedback";

export interface AttemptState {
  view: View;
  phase: "asking" | "judging" | "wrong" | "failed" | "right" | "shown";
  /** The verdict on the last move tried. */
  tried: ReviewedMove | null;
  hinted: boolean;
}

/** The user's search for a better move than `mistake`, in a game that stands just before it. */
export function createAttempt(chess: Chess, mistake: ReviewedMove, onEnd: (atFirstTry: boolean) => void) {
  const store = createStore<AttemptState>(() => ({
    view: viewOf(chess),
    phase: "asking",
    tried: null,
    hinted: false,
  }));
  const [best = ""] = mistake.best.san;
  let judging = new AbortController();
  let missed = false;

  const show = (change: Partial<AttemptState>) => store.setState({ ...change, view: viewOf(chess) });
  const end = (phase: "right" | "shown", tried: ReviewedMove | null) => {
    show({ phase, tried });
    onEnd(phase === "right" && !missed && !store.getState().hinted);
  };
  const takeBack = (phase: "wrong" | "failed", tried: ReviewedMove | null) => {
    missed ||= phase === "wrong";
    chess.undo();
    show({ phase, tried });
  };

  function tryMove(input: MoveInput): void {
    const move = chess.previewMove(input);
    if (!move) return;
    const { signal } = (judging = new AbortController());
    // The review has judged two moves already, and a second search must not contradict it.
    const known = move.san === best ? null : move.san === mistake.san ? mistake : undefined;
    const verdict = known === undefined ? chess.judgeMove(move.uci, { signal }) : Promise.resolve(known);
    chess.move(input);
    cueMove(move);
    show({ phase: "judging", tried: null });
    verdict.then(
      (tried) =>
        signal.aborted ||
        (!tried || (tried !== mistake && tried.isAcceptable)
          ? end("right", tried)
          : takeBack("wrong", tried)),
      () => signal.aborted || takeBack("failed", null),
    );
  }

  return {
    store,
    tryMove,
    hint: () => store.setState({ hinted: true }),
    showSolution: () => {
      chess.move(best);
      end("shown", null);
    },
    close() {
      judging.abort();
      chess.dispose();
    },
  };
}

export type Attempt = ReturnType<typeof createAttempt>;
