import type { Review } from "jackdaw-chess";
import { useAnalysis } from "../analysis/store";
import { mistakesOf } from "../storage/puzzles";
import { SIDES } from "./Accuracies";
import { reviewText } from "./text";

/** For the user's side, or for both where that is not known. */
export function RetryLinks({ review }: { review: Review }) {
  const userSide = useAnalysis((state) => state.userSide);
  const game = useAnalysis((state) => state.gameId);
  const links = (userSide ? [userSide] : SIDES).flatMap((side) => {
    const mistakes = mistakesOf(review, side).length;
    const href = `#/puzzles?${new URLSearchParams({ game, side }).toString()}`;
    return mistakes === 0 ? (
      []
    ) : (
      <a key={side} className="button primary" href={href}>
        {userSide ? reviewText.retry(mistakes) : reviewText.retryAs(side, mistakes)}
      </a>
    );
  });
  return (
    <div className="button-row retry">
      {links.length > 0 ? links : <small>{reviewText.noMistakes}</small>}
    </div>
  );
}
