import { useRef, useState } from "react";
import type { PointerEvent, ReactNode, SyntheticEvent } from "react";
import { applyStroke } from "./drawing";
import type { Drawing, Stroke } from "./drawing";
import { pointerPoint, squareAt } from "./geometry";
import { Shapes } from "./Shapes";
import type { Color, ShapeColor } from "./types";

const RIGHT_BUTTON = 2;

interface SketchpadProps {
  orientation: Color;
  /** The shapes so far, which the board's `overlay` shows. */
  drawing: Drawing;
  onDraw: (drawing: Drawing) => void;
  /** While it is set, a finger or the left button draws in this colour and moves no piece. */
  pen?: ShapeColor | null | undefined;
  /** The board. */
  children: ReactNode;
}

function colorOfKeys({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent): ShapeColor {
  const red = shiftKey || ctrlKey;
  if (altKey || metaKey) return red ? "yellow" : "blue";
  return red ? "red" : "green";
}

/** Lets the right button draw on the board inside it: a click makes a circle, and a drag an arrow. */
export function Sketchpad({ orientation, drawing, onDraw, pen, children }: SketchpadProps) {
  const [preview, setPreview] = useState<Stroke | null>(null);
  // A press and its release can both arrive before the next render.
  const stroke = useRef<Stroke | null>(null);
  const setStroke = (next: Stroke | null) => setPreview((stroke.current = next));
  const squareOf = (event: PointerEvent) => squareAt(pointerPoint(event, event.currentTarget), orientation);
  const hideFromBoard = (event: SyntheticEvent) => {
    if (pen) event.stopPropagation();
  };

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
      onClickCapture={hideFromBoard}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      {preview && <Shapes {...applyStroke({ arrows: [], circles: [] }, preview)} orientation={orientation} />}
    </div>
  );
}
