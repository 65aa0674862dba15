import { loadSource } from "../analysis/source";
import { lineFrom } from "../analysis/store";
import { withChess } from "../game/with-chess";
import { covering } from "../review/coverage";
import { saveReview } from "../review/save";
import { readReview } from "../storage/studies";
import type { LibraryGame } from "./games";

export interface Tally {
  /** In games, with a fraction for the one in hand. */
  done: number;
  total: number;
  /** The user's own, which are puzzles now. */
  mistakes: number;
}

export const isReviewable = ({ arcane, plies }: LibraryGame) => !arcane && plies > 0;

/** Reviews one game after another, and saves each. One whose review is up to date only gives its puzzles. */
export function reviewAll(games: LibraryGame[], signal: AbortSignal, onProgress: (tally: Tally) => void) {
  return withChess(async (chess) => {
    const total = games.length;
    let mistakes = 0;
    for (const [index, { id }] of games.entries()) {
      const report = (share: number) => onProgress({ done: index + share, total, mistakes });
      const { side } = await loadSource(chess, id);
      signal.throwIfAborted();
      const tree = chess.getTree();
      const review =
        covering(await readReview(id), { tree, mainLine: lineFrom(tree, 0) }) ??
        (await chess.review({
          signal,
          onProgress: ({ moves, total }) => report(moves.length / (total + 1)),
        }));
      mistakes += await saveReview(id, review, side);
      report(1);
    }
  });
}
