import { claimFocus } from "../ui/claim-focus";
import { Progress } from "../ui/Progress";
import { libraryText } from "./text";
import type { useReviewAll } from "./use-review-all";

export function ReviewRun({ tally, running, cancel }: ReturnType<typeof useReviewAll>) {
  if (!tally) return null;
  const { done, total, mistakes } = tally;
  const games = Math.floor(done);
  return (
    <div className="card">
      {running ? (
        <Progress
          label={libraryText.reviewing(Math.min(games + 1, total), total)}
          done={done}
          total={total}
          onCancel={cancel}
        />
      ) : (
        <div className="row">
          <p className="grow" role="status" tabIndex={-1} ref={claimFocus}>
            {libraryText.reviewed(games)}
            {mistakes > 0 && <small>{libraryText.mistakes(mistakes)}</small>}
          </p>
          {mistakes > 0 && (
            <a className="button primary" href="#/puzzles">
              {libraryText.practise}
            </a>
          )}
        </div>
      )}
    </div>
  );
}
