import type { NodeId, ReviewLine } from "jackdaw-chess";
import { formatScore } from "../../board";
import { analysis } from "../analysis/open";
import { currentNode, useAnalysis } from "../analysis/store";
import { text } from "../text";
import { Accuracies } from "./Accuracies";
import { isFault, LabelMark } from "./labels";
import { RetryLinks } from "./RetryLinks";
import { useCompleteReview, useReviewedMove } from "./store";
import { reviewText } from "./text";

const SHOWN_PLIES = 8;

/** A tap adds the line as a variation, and shows its first move. */
function LineButton({ name, line, after }: { name: string; line: ReviewLine; after: NodeId }) {
  if (line.san.length === 0) return null;
  return (
    <button
      className="review-line tappable"
      onClick={() => analysis()?.playLine(after, line.uci.slice(0, SHOWN_PLIES), 0)}
    >
      <small>{name}</small> <span>{line.san.slice(0, SHOWN_PLIES).join(" ")}</span>
    </button>
  );
}

/** What the review says of the move on the board. `branchPly` is where a side line has left the game. */
export function Verdict({ branchPly }: { branchPly: number }) {
  const move = useReviewedMove();
  const review = useCompleteReview();
  const node = useAnalysis(currentNode);
  return (
    <div className="verdict" aria-live="polite">
      {move && node ? (
        <>
          <p className="verdict-head">
            <LabelMark label={move.label} />
            <strong className="grow">{reviewText.verdict(text.game.numbered(move), move.label)}</strong>
            <span className="tag">{formatScore(move.after)}</span>
          </p>
          {move.explanation && <p>{move.explanation}</p>}
          {isFault(move.label) && (
            <LineButton name={reviewText.better} line={move.best} after={node.parent ?? 0} />
          )}
          {isFault(move.label) && <LineButton name={reviewText.reply} line={move.reply} after={node.id} />}
        </>
      ) : review && node?.id === 0 ? (
        <>
          <Accuracies review={review} />
          <RetryLinks review={review} />
        </>
      ) : node?.isMainLine ? (
        <small>{reviewText.stepNote}</small>
      ) : (
        <p className="verdict-head">
          <small className="grow">{reviewText.inVariation}</small>
          <button className="button" onClick={() => analysis()?.goToPly(branchPly + 1)}>
            {reviewText.backToGame}
          </button>
        </p>
      )}
    </div>
  );
}
