// The one state machine behind tap, drag and keyboard. A key or a screen reader's click is a press
// and a release on one square.
import { colorOf } from "./placement";
import type { BoardEdit, BoardEditing, BoardMove, BoardPlay, Piece, Placement, Square, Step } from "./types";

export type InputState =
  | { phase: "idle" }
  | { phase: "held"; from: Square; wasSelected: boolean }
  | { phase: "dragging"; from: Square; wasSelected: boolean; over: Square | null }
  | { phase: "selected"; from: Square }
  | { phase: "promoting"; from: Square; to: Square }
  | { phase: "queued"; from: Square; to: Square };

export type InputEvent =
  | { type: "press"; square: Square }
  | { type: "drag" | "release"; square: Square | null }
  | { type: "promote"; piece: Piece }
  | { type: "cancel" }
  /** The user cancels whatever is under way, by key or right click. */
  | { type: "escape" }
  /** The browser has taken the pointer, as it does to scroll. */
  | { type: "interrupt" }
  /** The position or the moves on offer have changed. */
  | { type: "refresh" };

export interface InputContext<Move extends BoardMove> {
  placement: Placement;
  play: BoardPlay<Move> | null;
  autoPromote: boolean;
  /** Set for free placement. */
  taps?: BoardEditing["taps"] | undefined;
  /** Set while squares are being chosen. There is no `play` then. */
  picking?: boolean;
}

export interface Transition<Move> {
  state: InputState;
  move?: Move | undefined;
  edit?: BoardEdit;
  /** The square chosen; `null` for a wish to stop choosing. */
  pick?: Square | null;
  /** The selected piece was sent where it cannot go. */
  refused?: Step;
}

type Context = InputContext<BoardMove>;

export const IDLE: InputState = { phase: "idle" };

export function isMovable({ placement, play, taps }: Context, square: Square): boolean {
  const piece = placement.get(square);
  if (piece === undefined) return false;
  return taps !== undefined || play?.side === "both" || play?.side === colorOf(piece);
}

export function destinationsOf({ play }: Context, from: Square): Square[] {
  const steps = play?.moves ?? play?.premoves ?? [];
  return [...new Set(steps.filter((step) => step.from === from).map((step) => step.to))];
}

export function movesBetween<Move extends BoardMove>(
  { play }: InputContext<Move>,
  from: Square,
  to: Square,
): Move[] {
  return play?.moves?.filter((move) => move.from === from && move.to === to) ?? [];
}

/** Whether nothing at all is known yet about where pieces may go. */
function isUnrestricted({ play }: Context): boolean {
  return play !== null && !play.moves && !play.premoves;
}

/** Plays, queues or asks about a move; `null` if it is not on offer. */
function attempt<Move extends BoardMove>(
  context: InputContext<Move>,
  from: Square,
  to: Square,
): Transition<Move> | null {
  if (from === to) return null;
  if (context.taps) return { state: IDLE, edit: { type: "move", from, to } };
  if (!isUnrestricted(context) && !destinationsOf(context, from).includes(to)) return null;
  const [move, alternative] = movesBetween(context, from, to);
  if (!move) return { state: { phase: "queued", from, to } };
  if (alternative && !context.autoPromote) return { state: { phase: "promoting", from, to } };
  return { state: IDLE, move };
}

function press<Move extends BoardMove>(
  state: InputState,
  square: Square,
  context: InputContext<Move>,
): Transition<Move> {
  const selected = state.phase === "selected" ? state.from : null;
  const movable = isMovable(context, square);
  // A listed destination wins over picking up the piece there: that is castling onto the rook.
  if (selected && !(movable && isUnrestricted(context))) {
    const attempted = attempt(context, selected, square);
    if (attempted) return attempted;
    if (!movable) return { state: IDLE, refused: { from: selected, to: square } };
  }
  if (!movable && context.taps !== "report") return { state: IDLE };
  return { state: { phase: "held", from: square, wasSelected: selected === square } };
}

function release<Move extends BoardMove>(
  state: InputState,
  square: Square | null,
  context: InputContext<Move>,
): Transition<Move> {
  if (state.phase !== "held" && state.phase !== "dragging") return { state };
  const { from } = state;
  if (context.taps === "report" && (state.phase === "held" || square === from)) {
    return square === from ? { state: IDLE, edit: { type: "tap", square } } : { state: IDLE };
  }
  if (context.taps && state.phase === "dragging" && square === null) {
    return { state: IDLE, edit: { type: "remove", square: from } };
  }
  if (state.phase === "held" || square === from) {
    return { state: state.wasSelected ? IDLE : { phase: "selected", from } };
  }
  return (square === null ? null : attempt(context, from, square)) ?? { state: IDLE };
}

function refresh<Move extends BoardMove>(state: InputState, context: InputContext<Move>): Transition<Move> {
  if (state.phase === "idle" || !isMovable(context, state.from)) return { state: IDLE };
  if (state.phase === "queued" && context.play?.moves) {
    return attempt(context, state.from, state.to) ?? { state: IDLE };
  }
  if (state.phase === "promoting" && movesBetween(context, state.from, state.to).length === 0) {
    return { state: IDLE };
  }
  return { state };
}

export function transition<Move extends BoardMove>(
  state: InputState,
  event: InputEvent,
  context: InputContext<Move>,
): Transition<Move> {
  if (context.picking && event.type === "press") return { state: IDLE, pick: event.square };
  if (context.picking && event.type === "escape") return { state: IDLE, pick: null };
  switch (event.type) {
    case "press":
      return press(state, event.square, context);
    case "drag": {
      if (state.phase === "held" && !isMovable(context, state.from)) return { state };
      const moved = state.phase === "held" || (state.phase === "dragging" && state.over !== event.square);
      return { state: moved ? { ...state, phase: "dragging", over: event.square } : state };
    }
    case "release":
      return release(state, event.square, context);
    case "promote": {
      if (state.phase !== "promoting") return { state };
      const choices = movesBetween(context, state.from, state.to);
      return { state: IDLE, move: choices.find((move) => move.promotion === event.piece) };
    }
    case "cancel":
    case "escape":
      return { state: IDLE };
    case "interrupt":
      return { state: state.phase === "held" || state.phase === "dragging" ? IDLE : state };
    case "refresh":
      return refresh(state, context);
  }
}
