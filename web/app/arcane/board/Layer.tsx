import type { Color, Square } from "jackdaw-chess";
import type { ReactNode } from "react";
import { cornerOf } from "../../../board";

/** A square's width, in a layer's units. */
export const UNIT = 100;

export function middleOf(square: Square, orientation: Color): { x: number; y: number } {
  const { x, y } = cornerOf(square, orientation);
  return { x: (x + 0.5) * UNIT, y: (y + 0.5) * UNIT };
}

/** A drawing the size of the board. The squares' own names say the same to a screen reader. */
export function Layer({ children }: { children: ReactNode }) {
  return (
    <svg className="arcane-layer" viewBox={`0 0 ${8 * UNIT} ${8 * UNIT}`} aria-hidden>
      {children}
    </svg>
  );
}

export function On({
  square,
  orientation,
  children,
}: {
  square: Square;
  orientation: Color;
  children: ReactNode;
}) {
  const { x, y } = middleOf(square, orientation);
  return <g transform={`translate(${x} ${y})`}>{children}</g>;
}
