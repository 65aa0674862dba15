// The parts that the cards' pictures and the board's marks are built from.
import type { TotemKind } from "jackdaw-chess";
import { Heart, Snail, Snowflake, Zap } from "lucide-react";
import type { LucideIcon } from "lucide-react";

/** Each fills a box of 24 by 24. */
export const SILHOUETTES = {
  p: "M12 3a3.4 3.4 0 0 0-2.1 6.1L8.5 11h1.7c0 2.6-1.2 4.9-3.2 7H6v3h12v-3h-1c-2-2.1-3.2-4.4-3.2-7h1.7l-1.4-1.9A3.4 3.4 0 0 0 12 3z",
  n: "M10.5 2l1.2 2.2C16.5 4.8 18.6 9.5 18 18h1v3H6.5v-3h1.3c.2-3 3.6-4.2 4-7.2-1 .9-2.3 1-3.3 1.6L7 13.8c-1.2.3-2.6-.7-2.8-2 1.2-2.2 2.2-4.4 4.2-6.3L8.2 2.8 9.8 4zM9.4 6.8a.8.8 0 1 0 .1 0z",
  b: "M12 2a1.4 1.4 0 0 0-.8 2.6C8.5 6.5 7.5 8.8 7.5 10.5c0 1.5.8 2.5 1.8 3.2L9 15h1l-1.5 3H6v3h12v-3h-2.5L14 15h1l-.3-1.3c1-.7 1.8-1.7 1.8-3.2 0-1-.3-2.1-1.1-3.3L12.8 10l-.9-.8 2.7-3c-.5-.6-1.1-1.1-1.8-1.6A1.4 1.4 0 0 0 12 2z",
  r: "M6 3h3v2.2h1.6V3h2.8v2.2H15V3h3v5l-2 1.6.6 7.4H18l.8 1.5V21H5.2v-2.5L6 17h1.4L8 9.6 6 8z",
  q: "M3.4 8.2 7.6 13l-.2-7.2 3 6.4L12 4.6l1.6 7.6 3-6.4-.2 7.2 4.2-4.8-3.4 9.3 1.3 1.3V21h-13v-2.2l1.3-1.3z",
  pearls:
    "M3 5.8a1.4 1.4 0 1 0 .01 0zM7.3 3.4a1.4 1.4 0 1 0 .01 0zM12 2.2a1.4 1.4 0 1 0 .01 0zM16.7 3.4a1.4 1.4 0 1 0 .01 0zM21 5.8a1.4 1.4 0 1 0 .01 0z",
  crown: "M2 7l5.5 4.5L12 3l4.5 8.5L22 7l-2.5 12h-15z",
  sparkle: "M12 0c1 7.5 4.5 11 12 12-7.5 1-11 4.5-12 12C11 16.5 7.5 13 0 12 7.5 11 11 7.5 12 0z",
  totem: "M12 .5l6.5 5-1 14H20V23H4v-3.5h2.5l-1-14z",
};

export const TOTEM_SIGNS: Record<TotemKind, LucideIcon> = {
  boost: Zap,
  slowing: Snail,
  frost: Snowflake,
  resurrection: Heart,
};

/** A centre and a size, in the units of the picture. */
export type Place = [x: number, y: number, size: number];

interface PartProps {
  at: Place;
  className?: string;
}

export function Shape({ of, at: [x, y, size], className }: PartProps & { of: keyof typeof SILHOUETTES }) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path d={SILHOUETTES[of]} transform={transform} fillRule="evenodd" className={className} />;
}

export function Sign({ icon: Icon, at: [x, y, size], className = "" }: PartProps & { icon: LucideIcon }) {
  return <Icon x={x - size / 2} y={y - size / 2} size={size} strokeWidth={2.4} className={className} />;
}
