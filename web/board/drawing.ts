import type { Arrow, Circle, ShapeColor, Step } from "./types";

type Colored<Shape> = Shape & { color: ShapeColor };

export interface Drawing {
  arrows: Colored<Arrow>[];
  circles: Colored<Circle>[];
}

/** A stroke that ends where it began is a circle. */
export type Stroke = Colored<Step>;

/** Adds the stroke's shape, recolours it if it is there, or erases it if it has that colour already. */
export function applyStroke({ arrows, circles }: Drawing, { from, to, color }: Stroke): Drawing {
  const toggle = <Shape extends { color: ShapeColor }>(
    shapes: Shape[],
    old: Shape | undefined,
    drawn: Shape,
  ) => [...shapes.filter((shape) => shape !== old), ...(old?.color === color ? [] : [drawn])];
  if (from === to) {
    const old = circles.find((circle) => circle.square === from);
    return { arrows, circles: toggle(circles, old, { square: from, color }) };
  }
  const old = arrows.find((arrow) => arrow.from === from && arrow.to === to);
  return { arrows: toggle(arrows, old, { from, to, color }), circles };
}
