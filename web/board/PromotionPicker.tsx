import { useLayoutEffect, useRef } from "react";
import type { KeyboardEvent, MouseEvent } from "react";
import { BOARD_SIZE, translation } from "./geometry";
import type { Point } from "./geometry";
import type { BoardText, Piece } from "./types";
import type { Dispatch } from "./use-input";

interface PromotionPickerProps {
  /** The corner of the destination. The choices run from there towards the middle. */
  corner: Point;
  pieces: Piece[];
  text: BoardText;
  dispatch: Dispatch;
}

export function PromotionPicker({ corner, pieces, text, dispatch }: PromotionPickerProps) {
  const pickerRef = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  const direction = corner.y < BOARD_SIZE / 2 ? 1 : -1;

  useLayoutEffect(() => {
    const picker = pickerRef.current;
    const opener = (picker?.getRootNode() as Document | ShadowRoot | undefined)?.activeElement;
    picker?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  const onClick = (event: MouseEvent) => {
    // The tap that opened the picker ends in a click on the queen, which must not choose her.
    if (event.detail > 0 && !pressed.current) return;
    const piece = (event.target as HTMLElement).dataset.choice;
    dispatch(piece ? { type: "promote", piece } : { type: "cancel" });
  };

  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const buttons = Array.from(event.currentTarget.querySelectorAll("button"));
    const index = buttons.indexOf(event.target as HTMLButtonElement);
    const steps: Partial<Record<string, number>> = {
      ArrowDown: direction,
      ArrowUp: -direction,
      ArrowRight: 1,
      ArrowLeft: -1,
      Tab: event.shiftKey ? -1 : 1,
    };
    const step = steps[event.key];
    if (step) buttons.at((index + step) % buttons.length)?.focus();
    else if (event.key === "Escape") dispatch({ type: "cancel" });
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={pickerRef}
      role="dialog"
      aria-label={text.promotion}
      className="jd-promotion"
      onPointerDown={() => (pressed.current = true)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {pieces.map((piece, index) => (
        <button
          key={piece}
          type="button"
          className="jd-loose"
          data-choice={piece}
          aria-label={text.piece(piece)}
          style={{ transform: translation({ x: corner.x, y: corner.y + index * direction }) }}
        >
          <span className="jd-piece" data-piece={piece} />
        </button>
      ))}
    </div>
  );
}
