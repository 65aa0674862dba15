import { formatScore, whiteShare } from "./score";
import type { Color, Score } from "./types";

interface EvalBarProps {
  /** `null` leaves the bar level. */
  score: Score | null;
  orientation: Color;
  label: string;
}

/** An upright bar that fills the box it is given, with White's part on White's side. */
export function EvalBar({ score, orientation, label }: EvalBarProps) {
  const share = score ? whiteShare(score) : 50;
  return (
    <div
      className="jd-eval-bar"
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(share)}
      aria-valuetext={score ? formatScore(score) : undefined}
      data-orientation={orientation}
    >
      <div style={{ transform: `scaleY(${String(share / 100)})` }} />
    </div>
  );
}
