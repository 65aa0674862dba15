import { useRef } from "react";
import type { HTMLAttributes, PointerEvent, RefObject } from "react";
import { flushSync } from "react-dom";
import { BOARD_SIZE, distance, pointerPoint, squareAt, translation } from "./geometry";
import type { Point } from "./geometry";
import type { Color } from "./types";
import type { Dispatch } from "./use-input";

/** How far, in squares, a press must travel to become a drag. */
const DRAG_THRESHOLD = 0.12;
/** A click this soon after a pointer was lifted is the same tap. */
const ECHO_MS = 500;

function centredOn({ x, y }: Point): Point {
  const clamp = (value: number) => Math.min(Math.max(value, 0), BOARD_SIZE) - 0.5;
  return { x: clamp(x), y: clamp(y) };
}

/** Turns pointer events into input events. The carried piece follows without a render. */
export function usePointer(
  orientation: Color,
  dispatch: Dispatch,
  carriedRef: RefObject<HTMLElement | null>,
): HTMLAttributes<HTMLElement> {
  const gesture = useRef<{ pointerId: number; origin: Point; dragging: boolean } | null>(null);
  const liftedAt = useRef(-Infinity);
  const pointOf = (event: PointerEvent) => pointerPoint(event, event.currentTarget);

  return {
    onPointerDown(event) {
      const origin = pointOf(event);
      const square = squareAt(origin, orientation);
      if (!event.isPrimary || !square) return;
      if (event.button !== 0) {
        dispatch({ type: "escape" });
        return;
      }
      gesture.current = { pointerId: event.pointerId, origin, dragging: false };
      if (carriedRef.current) carriedRef.current.dataset.pointer = event.pointerType;
      dispatch({ type: "press", square });
      if (event.nativeEvent.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const current = gesture.current;
      if (current?.pointerId !== event.pointerId) return;
      const point = pointOf(event);
      current.dragging ||= distance(point, current.origin) > DRAG_THRESHOLD;
      if (!current.dragging) return;
      if (carriedRef.current) carriedRef.current.style.transform = translation(centredOn(point));
      // React would otherwise leave this for after the frame that the event belongs to.
      flushSync(() => dispatch({ type: "drag", square: squareAt(point, orientation) }));
    },
    onPointerUp(event) {
      if (gesture.current?.pointerId !== event.pointerId) return;
      gesture.current = null;
      liftedAt.current = event.timeStamp;
      dispatch({ type: "release", square: squareAt(pointOf(event), orientation) });
    },
    onPointerCancel(event) {
      if (gesture.current?.pointerId !== event.pointerId) return;
      gesture.current = null;
      dispatch({ type: "interrupt" });
    },
    // Screen readers and scripts click with no pointer events before it.
    onClick(event) {
      const echoesPointer = event.detail > 0 && event.timeStamp - liftedAt.current < ECHO_MS;
      const square = (event.target as HTMLElement).dataset.square;
      if (!square || echoesPointer) return;
      dispatch({ type: "press", square });
      dispatch({ type: "release", square });
    },
    // A square that took the focus from a click would keep the arrow keys from the move list.
    onMouseDown(event) {
      event.preventDefault();
    },
    onContextMenu(event) {
      event.preventDefault();
    },
  };
}
