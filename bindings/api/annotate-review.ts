import type { Chess, MoveLabel, Review, ReviewedMove, TreeNode } from "./types.js";

const VERDICTS: Partial<Record<MoveLabel, string>> = {
  inaccuracy: "Inaccuracy.",
  mistake: "Mistake.",
  blunder: "Blunder.",
  missedMate: "Missed mate.",
};
/** The glyphs from "!" to "?!", of which a move has at most one. */
const LAST_MOVE_GLYPH = 6;
const VARIATION_PLIES = 8;

/** By ply, from the start. */
function mainLine(chess: Chess): TreeNode[] {
  const line = Object.values(chess.getTree()).filter((node) => node.isMainLine);
  return line.sort((one, other) => one.ply - other.ply);
}

/** What the author wrote is kept, and annotating twice adds nothing. */
function annotateMove(chess: Chess, node: TreeNode, move: ReviewedMove): void {
  const verdict = VERDICTS[move.label];
  const remark = verdict ? `${verdict} ${move.explanation ?? `${move.best.san[0]} was best.`}` : "";
  const hasGlyph = node.nags.some((nag) => nag <= LAST_MOVE_GLYPH);
  const { centipawns, mate } = move.after;
  chess.setAnnotation(node.id, {
    ...(mate !== 0 && { evaluation: { centipawns, mate } }),
    ...(move.nag !== null && !hasGlyph && { nags: [move.nag, ...node.nags] }),
    ...(!node.comment.includes(remark) && { comment: `${node.comment} ${remark}`.trim() }),
  });
  if (verdict) chess.addLine(node.parent ?? 0, move.best.uci.slice(0, VARIATION_PLIES));
}

export function annotate(chess: Chess, review: Review): void {
  if (review?.format !== 1) throw new TypeError("The review must be one that review() gave");
  const line = mainLine(chess);
  const fens = [chess.getStartFEN(), ...chess.getHistory().map(({ fen }) => fen)];
  const pairs = review.moves.map((move) => {
    const node = line[move.ply];
    if (node?.uci === move.uci && fens[move.ply - 1] === move.fenBefore) return [node, move] as const;
    throw new RangeError(`The review is of another game: they differ at half-move ${move.ply}`);
  });
  chess.groupEdits(() => {
    for (const [node, move] of pairs) annotateMove(chess, node, move);
  });
}
