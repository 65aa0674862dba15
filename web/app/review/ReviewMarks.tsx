import type { Color } from "jackdaw-chess";
import { Badge, Shapes } from "../../board";
import { useAnalysis } from "../analysis/store";
import { stepOf } from "../analysis/ViewBoard";
import { isFault, LABEL_MARKS } from "./labels";
import { useReviewedMove } from "./store";

/** Over the board: the last move's label, and beside the verdict on a fault the move that was better. */
export function ReviewMarks({ orientation }: { orientation: Color }) {
  const move = useReviewedMove();
  const reviewing = useAnalysis(({ tab }) => tab === "review");
  if (!move) return null;
  const { tone, sign } = LABEL_MARKS[move.label];
  const better = reviewing && isFault(move.label) ? move.best.uci.slice(0, 1) : [];
  return (
    <>
      <Shapes arrows={better.map(stepOf)} orientation={orientation} />
      <Badge square={stepOf(move.uci).to} orientation={orientation} tone={tone}>
        {sign}
      </Badge>
    </>
  );
}
