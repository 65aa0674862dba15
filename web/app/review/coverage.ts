// How much of a saved review still holds, since a game can go on or be edited after it.
import type { Review, ReviewedMove } from "jackdaw-chess";
import type { AnalysisState } from "../analysis/store";

export type Line = Pick<AnalysisState, "tree" | "mainLine">;

/** The judged moves up to where the main line now leaves them. */
export function stillOnLine(moves: ReviewedMove[], { tree, mainLine }: Line): ReviewedMove[] {
  const parting = moves.findIndex(({ ply, san }) => tree[mainLine[ply] ?? -1]?.san !== san);
  return parting < 0 ? moves : moves.slice(0, parting);
}

/** The review, if it is of the whole main line as it now is. */
export function covering(review: Review | null, { tree, mainLine }: Line): Review | null {
  const plies = mainLine.filter((id) => id !== 0 && tree[id]?.uci !== "0000").length;
  return review?.moves.length === plies && stillOnLine(review.moves, { tree, mainLine }) === review.moves
    ? review
    : null;
}
