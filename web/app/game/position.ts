import type { Chess, Material, Square } from "jackdaw-chess";

/** All that is drawn of one position. Kept for each ply, so that looking back never disturbs a search. */
export interface Position {
  fen: string;
  check: Square | null;
  material: Material | null;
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
