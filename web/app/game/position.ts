import type { Chess, Color, Destinations, Material, PromotionType, Square } from "jackdaw-chess";
import type { BoardMove } from "../../board";

/** All that is drawn of one position. Kept for each ply, so that looking back never disturbs a search. */
export interface Position {
  fen: string;
  check: Square | null;
  material: Material | null;
}

export interface OfferedMove extends BoardMove {
  promoteTo?: PromotionType;
}

/** The queen is first because auto-queen takes the first. */
const PROMOTIONS: PromotionType[] = ["q", "n", "r", "b"];

export function pieceLetter(color: Color, type: string): string {
  return color === "white" ? type.toUpperCase() : type;
}

export function currentPosition(chess: Chess): Position {
  return { fen: chess.getFEN(), check: chess.getCheckSquare(), material: chess.getMaterial() };
}

/** From the start to the last move, where it leaves the cursor. */
export function allPositions(chess: Chess, plies: number): Position[] {
  return Array.from({ length: plies + 1 }, (_, ply) => {
    chess.goToMove(ply - 1);
    return currentPosition(chess);
  });
}

/** The library's destinations in the board's terms. */
export function offeredMoves(destinations: Destinations, side: Color): OfferedMove[] {
  return Object.entries(destinations).flatMap(([from, targets]) =>
    targets.flatMap(({ to, promotes }) =>
      promotes
        ? PROMOTIONS.map((promoteTo) => ({ from, to, promoteTo, promotion: pieceLetter(side, promoteTo) }))
        : { from, to },
    ),
  );
}
