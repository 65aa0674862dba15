import type { ReactNode } from "react";
import { BOARD_SIZE, cornerOf, translation } from "./geometry";
import type { Color, Square } from "./types";

export type Tone = "neutral" | "book" | "good" | "inaccuracy" | "mistake" | "blunder";

interface BadgeProps {
  square: Square;
  orientation: Color;
  tone: Tone;
  /** A sign such as "??", or an icon. */
  children: ReactNode;
}

/** An overlay: a glyph on the corner of a square, kept inside the board at its edges. */
export function Badge({ square, orientation, tone, children }: BadgeProps) {
  const corner = cornerOf(square, orientation);
  return (
    <span className="jd-loose" style={{ transform: translation(corner) }} aria-hidden>
      <span
        className="jd-badge"
        data-tone={tone}
        data-top={corner.y === 0 ? "" : undefined}
        data-right={corner.x === BOARD_SIZE - 1 ? "" : undefined}
      >
        {children}
      </span>
    </span>
  );
}
