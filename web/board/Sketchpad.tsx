import { useRef, useState } from "react";
import type { KeyboardEvent, MouseEvent, PointerEvent, ReactNode, SyntheticEvent } from "react";
import { applyStroke } from "./drawing";
import type { Drawing, Stroke } from "./drawing";
import { pointerPoint, squareAt } from "./geometry";
import { Shapes } from "./Shapes";
import type { Color, ShapeColor, Square } from "./types";

const RIGHT_BUTTON = 2;

interface SketchpadProps {
  orientation: Color;
  /** The shapes so far, which the board's `overlay` shows. */
  drawing: Drawing;
  onDraw: (drawing: Drawing) => void;
  /** While it is set, a finger, the left button or Enter draws in this colour and moves no piece. */
  pen?: ShapeColor | null | undefined;
  /** What a screen reader hears once the first square of a shape has been chosen by key. */
  begunText: (from: Square) => string;
  /** The board. */
  children: ReactNode;
}

function colorOfKeys({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): ShapeColor {
  const red = shiftKey || ctrlKey;
  if (altKey || metaKey) return red ? "yellow" : "blue";
  return red ? "red" : "green";
}

const targetOf = (event: SyntheticEvent) => (event.target as HTMLElement).dataset.square;

/**
 * Lets the right button draw on the board inside it: a click makes a circle, and a drag an arrow. So does Shift+Enter,
 * on the same square twice or on two.
 */
export function Sketchpad({ orientation, drawing, onDraw, pen, begunText, children }: SketchpadProps) {
  const [preview, setPreview] = useState<Stroke | null>(null);
  // A press and its release can both arrive before the next render.
  const stroke = useRef<Stroke | null>(null);
  const setStroke = (next: Stroke | null) => setPreview((stroke.current = next));
  const squareOf = (event: PointerEvent) => squareAt(pointerPoint(event, event.currentTarget), orientation);
  const hideFromBoard = (event: SyntheticEvent) => {
    if (pen) event.stopPropagation();
  };

  const [typed, setTyped] = useState<Stroke | null>(null);
  const choose = (to: Square) => {
    if (typed) onDraw(applyStroke(drawing, { ...typed, to }));
    setTyped(typed ? null : { from: to, to, color: pen ?? "green" });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const square = targetOf(event);
    const chooses = (event.key === "Enter" || event.key === " ") && (pen ?? typed ?? event.shiftKey);
    if (square && chooses) choose(square);
    else if (typed && event.key === "Escape") setTyped(null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent) => {
    const square = targetOf(event);
    // A screen reader's click, which comes with no pointer.
    if (pen && square && event.detail === 0) choose(square);
    hideFromBoard(event);
  };
  const shown = preview ?? typed;

  return (
    <div
      className="jd-sketchpad"
      data-pen={pen ?? undefined}
      onPointerDownCapture={(event) => {
        const from = squareOf(event);
        if (!from || !event.isPrimary || !(pen ?? event.button === RIGHT_BUTTON)) return;
        hideFromBoard(event);
        event.currentTarget.setPointerCapture(event.pointerId);
        setStroke({ from, to: from, color: pen ?? colorOfKeys(event) });
      }}
      onPointerMove={(event) => {
        const to = stroke.current && event.isPrimary && squareOf(event);
        if (to && stroke.current && to !== stroke.current.to) setStroke({ ...stroke.current, to });
      }}
      onPointerUp={(event) => {
        if (!stroke.current || !event.isPrimary) return;
        const to = squareOf(event);
        if (to) onDraw(applyStroke(drawing, { ...stroke.current, to }));
        setStroke(null);
      }}
      onPointerCancel={() => setStroke(null)}
      onClickCapture={onClick}
      onKeyDownCapture={onKeyDown}
      onFocus={(event) => typed && setTyped({ ...typed, to: targetOf(event) ?? typed.to })}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setTyped(null)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      {shown && <Shapes {...applyStroke({ arrows: [], circles: [] }, shown)} orientation={orientation} />}
      <div className="jd-spoken" aria-live="polite">
        {typed && begunText(typed.from)}
      </div>
    </div>
  );
}
