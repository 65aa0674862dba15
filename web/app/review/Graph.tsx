import type { ReviewedMove } from "jackdaw-chess";
import { memo } from "react";
import type { PointerEvent } from "react";
import { formatScore } from "../../board";
import { text } from "../text";
import { isFault, LABEL_MARKS } from "./labels";
import { reviewText } from "./text";

interface PlotProps {
  moves: ReviewedMove[];
  /** The game's length, of which `moves` may be only the start. */
  plies: number;
}

const Plot = memo(function Plot({ moves, plies }: PlotProps) {
  const points = moves.map(({ ply, after }) => `${ply},${100 - after.winPercent}`);
  const start = 100 - (moves[0]?.before.winPercent ?? 50);
  const end = moves.at(-1)?.ply ?? 0;
  return (
    <>
      <svg viewBox={`0 0 ${plies} 100`} preserveAspectRatio="none" aria-hidden>
        <rect width={end} height={100} />
        <polygon points={`0,100 0,${start} ${points.join(" ")} ${end},100`} />
        <line x2={plies} y1={50} y2={50} />
        {moves.map(
          ({ ply, phase }, index) =>
            index > 0 && phase !== moves[index - 1]?.phase && <line key={ply} x1={ply} x2={ply} y2={100} />,
        )}
      </svg>
      {moves.map(
        ({ ply, label, after }) =>
          isFault(label) && (
            <span
              key={ply}
              className="graph-dot"
              data-tone={LABEL_MARKS[label].tone}
              style={{
                left: `${(100 * ply) / plies}%`,
                bottom: `clamp(5px, ${after.winPercent}%, 100% - 5px)`,
              }}
            />
          ),
      )}
    </>
  );
});

/** White's winning chances through the game. The screen's own arrow keys move it as a slider. */
export function Graph({
  moves,
  plies,
  ply,
  onScrub,
}: PlotProps & { ply: number; onScrub: (ply: number) => void }) {
  const move = moves.find((candidate) => candidate.ply === ply);
  const scrub = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onScrub(Math.max(Math.round(((clientX - left) / width) * plies), 0));
  };
  return (
    <div
      className="graph"
      role="slider"
      tabIndex={0}
      aria-label={reviewText.graph}
      aria-valuemin={0}
      aria-valuemax={plies}
      aria-valuenow={ply}
      aria-valuetext={move && reviewText.graphValue(text.game.numbered(move), formatScore(move.after))}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        scrub(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}
    >
      <Plot moves={moves} plies={plies} />
      <span className="graph-cursor" style={{ left: `${(100 * ply) / plies}%` }} />
    </div>
  );
}
