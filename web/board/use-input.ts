import { useCallback, useLayoutEffect, useRef, useState } from "react";
import { IDLE, transition } from "./input";
import type { InputContext, InputEvent, InputState, Transition } from "./input";
import type { BoardMove } from "./types";

export type Dispatch = (event: InputEvent) => void;

/** Runs the input state machine. `onAction` gets each move, edit, pick or refusal, and whether it was made by a drag. */
export function useInput<Move extends BoardMove>(
  context: InputContext<Move>,
  resetKey: unknown,
  onAction: (action: Transition<Move>, dropped: boolean) => void,
): [InputState, Dispatch] {
  const [state, setState] = useState(IDLE);
  // Several events can arrive between two renders, and each must see the one before it.
  const latest = useRef({ state, context, onAction });
  useLayoutEffect(() => {
    latest.current.context = context;
    latest.current.onAction = onAction;
  });

  const dispatch = useCallback<Dispatch>((event) => {
    const before = latest.current.state;
    const result = transition(before, event, latest.current.context);
    latest.current.state = result.state;
    setState(result.state);
    if (result.move || result.edit || result.refused || result.pick !== undefined)
      latest.current.onAction(result, before.phase === "dragging");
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
