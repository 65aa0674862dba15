import type { Color, Review } from "jackdaw-chess";
import { useAnalysis } from "../analysis/store";
import { known, text } from "../text";
import { reviewText } from "./text";

export const SIDES = ["white", "black"] as const;

export function PlayerName({ side }: { side: Color }) {
  const name = useAnalysis(({ tags, userSide }) =>
    side === userSide ? text.game.you : known(side === "white" ? tags.White : tags.Black),
  );
  return (
    <span className="side-name" data-side={side}>
      {name || text.colors[side]}
    </span>
  );
}

/** A review's headline. */
export function Accuracies({ review }: { review: Review }) {
  return (
    <div className="accuracies">
      {SIDES.map((side) => (
        <p key={side}>
          <PlayerName side={side} />
          <small>
            <strong>{reviewText.percent(review[side].accuracy)}</strong> {reviewText.accuracy.toLowerCase()}
          </small>
        </p>
      ))}
    </div>
  );
}
