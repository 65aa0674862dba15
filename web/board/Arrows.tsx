import { BOARD_SIZE, cornerOf, distance } from "./geometry";
import type { Color, Step } from "./types";

/** In squares. */
const TAIL_GAP = 0.3;
const SHAFT_HALF_WIDTH = 0.09;
const HEAD_HALF_WIDTH = 0.26;
const HEAD_LENGTH = 0.42;

function Arrow({ step, orientation }: { step: Step; orientation: Color }) {
  const from = cornerOf(step.from, orientation);
  const to = cornerOf(step.to, orientation);
  const length = distance(from, to);
  const neck = length - HEAD_LENGTH;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const edge = (side: number) => [
    [TAIL_GAP, side * SHAFT_HALF_WIDTH],
    [neck, side * SHAFT_HALF_WIDTH],
    [neck, side * HEAD_HALF_WIDTH],
  ];
  return (
    <polygon
      points={[...edge(-1), [length, 0], ...edge(1).reverse()].join(" ")}
      transform={`translate(${[from.x + 0.5, from.y + 0.5].join()}) rotate(${String(degrees)})`}
    />
  );
}

/** An overlay of arrows from square to square. */
export function Arrows({ steps, orientation }: { steps: readonly Step[]; orientation: Color }) {
  return (
    <svg className="jd-arrows" viewBox={[0, 0, BOARD_SIZE, BOARD_SIZE].join(" ")} aria-hidden>
      {steps.map((step) => (
        <Arrow key={step.from + step.to} step={step} orientation={orientation} />
      ))}
    </svg>
  );
}
