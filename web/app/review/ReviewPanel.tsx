import { analysis } from "../analysis/open";
import { lineTo, useAnalysis } from "../analysis/store";
import { Progress } from "../ui/Progress";
import { Graph } from "./Graph";
import { cancelReview, startReview, useCompleteReview, useReview, useReviewedMoves } from "./store";
import { Summary } from "./Summary";
import { reviewText } from "./text";
import { Verdict } from "./Verdict";

function start(): void {
  const session = analysis();
  if (session) startReview(session.chess);
}

export function ReviewPanel() {
  const { running, error } = useReview();
  const { tree, mainLine, cursor } = useAnalysis();
  const moves = useReviewedMoves();
  const review = useCompleteReview();
  const plies = mainLine.length - 1;
  const ply = lineTo(tree, cursor).filter((id) => tree[id]?.isMainLine).length;
  const begun = running || moves.length > 0;
  if (plies === 0) return <small className="panel-empty">{reviewText.noMoves}</small>;

  return (
    <>
      {begun && <Graph moves={moves} plies={plies} ply={ply} onScrub={(to) => analysis()?.goToPly(to)} />}
      {running && (
        <Progress
          label={reviewText.progress(moves.length, plies)}
          done={moves.length}
          total={plies}
          onCancel={cancelReview}
        />
      )}
      {begun && !(running && cursor === 0) && <Verdict branchPly={ply} />}
      {review && <Summary review={review} />}
      {!review && !running && (
        <div className="panel-empty">
          {error !== null ? (
            <p className="error-text" role="alert">
              {reviewText.failed(error)}
            </p>
          ) : (
            !begun && <small>{reviewText.intro}</small>
          )}
          <button className="button primary" onClick={start}>
            {begun ? reviewText.again : reviewText.start}
          </button>
        </div>
      )}
    </>
  );
}
