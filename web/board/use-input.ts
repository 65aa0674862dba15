import { useCallback, useLayoutEffect, useRef, useState } from "react";
import { IDLE, transition } from "./input";
import type { InputContext, InputEvent, InputState } from "./input";
import type { BoardMove } from "./types";

export type Dispatch = (event: InputEvent) => void;

/** Runs the input state machine. `onMove` learns whether the piece was dropped on its square. */
export function useInput<Move extends BoardMove>(
  context: InputContext<Move>,
  resetKey: unknown,
  onMove: (move: Move, dropped: boolean) => void,
): [InputState, Dispatch] {
  const [state, setState] = useState(IDLE);
  // Several events can arrive between two renders, and each must see the one before it.
  const latest = useRef({ state, context, onMove });
  useLayoutEffect(() => {
    latest.current.context = context;
    latest.current.onMove = onMove;
  });

  const dispatch = useCallback<Dispatch>((event) => {
    const before = latest.current.state;
    const { state: after, move } = transition(before, event, latest.current.context);
    latest.current.state = after;
    setState(after);
    if (move) latest.current.onMove(move, before.phase === "dragging");
  }, []);

  // Declared first, so that a reset drops a queued move before a refresh can play it.
  useLayoutEffect(() => {
    dispatch({ type: "cancel" });
  }, [dispatch, resetKey]);
  useLayoutEffect(() => {
    dispatch({ type: "refresh" });
  }, [dispatch, context.placement, context.play]);

  return [state, dispatch];
}
