import type { Review, SideSummary } from "jackdaw-chess";
import { memo } from "react";
import type { ReactNode } from "react";
import { analysis } from "../analysis/open";
import { useAnalysis } from "../analysis/store";
import { LABELS, PHASES } from "../storage/formats";
import { text } from "../text";
import { PlayerName, SIDES } from "./Accuracies";
import { LabelMark } from "./labels";
import { RetryLinks } from "./RetryLinks";
import { reviewText } from "./text";

export const Summary = memo(function Summary({ review }: { review: Review }) {
  // There the verdict's place has the links.
  const atStart = useAnalysis((state) => state.cursor === 0);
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
      {!atStart && <RetryLinks review={review} />}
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
