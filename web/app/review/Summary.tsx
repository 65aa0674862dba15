import type { Review, SideSummary } from "jackdaw-chess";
import { memo } from "react";
import type { ReactNode } from "react";
import { analysis } from "../analysis/open";
import { useAnalysis } from "../analysis/store";
import { LABELS, PHASES } from "../storage/formats";
import { mistakesOf } from "../storage/puzzles";
import { text } from "../text";
import { PlayerName, SIDES } from "./Accuracies";
import { LabelMark } from "./labels";
import { reviewText } from "./text";

/** For the user's side, or else the side at the bottom of the board. */
function RetryLink({ review }: { review: Review }) {
  const side = useAnalysis(({ userSide, orientation }) => userSide ?? orientation);
  const game = useAnalysis((state) => state.gameId);
  const mistakes = mistakesOf(review, side).length;
  return mistakes > 0 ? (
    <a className="button primary" href={`#/puzzles?${new URLSearchParams({ game, side }).toString()}`}>
      {reviewText.retry(mistakes)}
    </a>
  ) : (
    <small>{reviewText.noMistakes(side)}</small>
  );
}

export const Summary = memo(function Summary({ review }: { review: Review }) {
  const moments = review.moves.filter(({ ply }) => review.keyMoments.includes(ply));
  const row = (key: string, heading: ReactNode, cell: (side: SideSummary) => ReactNode) => (
    <tr key={key} data-row={key}>
      <th scope="row">{heading}</th>
      {SIDES.map((side) => (
        <td key={side}>{cell(review[side])}</td>
      ))}
    </tr>
  );

  return (
    <div className="review-summary">
      {moments.length > 0 && (
        <div className="moments" role="group" aria-label={reviewText.keyMoments}>
          {moments.map((move) => (
            <button
              key={move.ply}
              className="key tappable"
              aria-label={reviewText.verdict(text.game.numbered(move), move.label)}
              onClick={({ currentTarget }) => {
                analysis()?.goToPly(move.ply);
                // The verdict is above, and a small panel may have scrolled past it.
                currentTarget.closest("section")?.scrollTo(0, 0);
              }}
            >
              <LabelMark label={move.label} />
              {text.game.numbered(move)}
            </button>
          ))}
        </div>
      )}
      <RetryLink review={review} />
      <table aria-label={reviewText.summary}>
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                <PlayerName side={side} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row("accuracy", reviewText.accuracy, ({ accuracy }) => reviewText.percent(accuracy))}
          {PHASES.map((phase) =>
            row(phase, reviewText.phases[phase], (side) => reviewText.percent(side.accuracyByPhase[phase])),
          )}
          {LABELS.map((label) =>
            row(
              label,
              <>
                <LabelMark label={label} /> {reviewText.labels[label]}
              </>,
              ({ counts }) => counts[label],
            ),
          )}
        </tbody>
      </table>
    </div>
  );
});
