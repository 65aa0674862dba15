import { BOARD_SIZE, cornerOf, distance } from "./geometry";
import type { Arrow, Circle, Color, Step } from "./types";

/** In squares. */
const TAIL_GAP = 0.3;
const SHAFT_HALF_WIDTH = 0.09;
const HEAD_HALF_WIDTH = 0.26;
const HEAD_LENGTH = 0.42;
const CIRCLE_RADIUS = 0.45;

function ArrowShape({ arrow, orientation }: { arrow: Arrow; orientation: Color }) {
  const { weight = 1 } = arrow;
  const from = cornerOf(arrow.from, orientation);
  const to = cornerOf(arrow.to, orientation);
  const length = distance(from, to);
  const neck = length - HEAD_LENGTH * weight;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const edge = (side: number) => [
    [TAIL_GAP, side * SHAFT_HALF_WIDTH],
    [neck, side * SHAFT_HALF_WIDTH],
    [neck, side * HEAD_HALF_WIDTH],
  ];
  return (
    <polygon
      data-color={arrow.color}
      points={[...edge(-weight), [length, 0], ...edge(weight).reverse()].join(" ")}
      transform={`translate(${[from.x + 0.5, from.y + 0.5].join()}) rotate(${String(degrees)})`}
    />
  );
}

interface ShapesProps {
  arrows?: readonly Arrow[] | undefined;
  circles?: readonly Circle[] | undefined;
  orientation: Color;
}

/** An overlay of arrows and circles. */
export function Shapes({ arrows, circles, orientation }: ShapesProps) {
  return (
    <svg className="jd-arrows" viewBox={[0, 0, BOARD_SIZE, BOARD_SIZE].join(" ")} aria-hidden>
      {circles?.map(({ square, color }, index) => {
        const { x, y } = cornerOf(square, orientation);
        return <circle key={index} data-color={color} cx={x + 0.5} cy={y + 0.5} r={CIRCLE_RADIUS} />;
      })}
      {arrows?.map((arrow, index) => (
        <ArrowShape key={index} arrow={arrow} orientation={orientation} />
      ))}
    </svg>
  );
}

/** An overlay that points out moves. */
export function Arrows({ steps, orientation }: { steps: readonly Step[]; orientation: Color }) {
  return <Shapes arrows={steps.map(({ from, to }) => ({ from, to }))} orientation={orientation} />;
}
