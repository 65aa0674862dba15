import type { BoardMove, Color, Piece, Square } from "./types";

/** The queen is first because auto-queen takes the first. */
const PROMOTIONS = ["q", "n", "r", "b"] as const;

export interface OfferedMove extends BoardMove {
  promoteTo?: (typeof PROMOTIONS)[number];
}

/** Where each piece may be put down, by the square it stands on. */
export type DestinationsBySquare = Readonly<Record<Square, readonly { to: Square; promotes?: boolean }[]>>;

export function pieceLetter(color: Color, type: string): Piece {
  return color === "white" ? type.toUpperCase() : type;
}

/** The library's destinations in the board's terms. */
export function offeredMoves(destinations: DestinationsBySquare, side: Color): OfferedMove[] {
  return Object.entries(destinations).flatMap(([from, targets]) =>
    targets.flatMap(({ to, promotes }) =>
      promotes
        ? PROMOTIONS.map((promoteTo) => ({ from, to, promoteTo, promotion: pieceLetter(side, promoteTo) }))
        : { from, to },
    ),
  );
}
