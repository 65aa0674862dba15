import type { CardId, TotemKind } from "jackdaw-chess";
import { Hammer, Snowflake } from "lucide-react";
import type { ReactNode } from "react";
import { Shape, Sign, TOTEM_SIGNS } from "./shapes";
import type { Place, SILHOUETTES } from "./shapes";

type Figure = keyof typeof SILHOUETTES;

const sparkles = (...places: Place[]) =>
  places.map((at) => <Shape key={at.join()} of="sparkle" at={at} className="glow" />);
const flakes = (...places: Place[]) =>
  places.map((at) => <Sign key={at.join()} icon={Snowflake} at={at} className="icy" />);
const line = (d: string) => <path d={d} className="line" />;

function summoned(figure: Figure): ReactNode {
  return (
    <>
      <ellipse cx="24" cy="40" rx="17" ry="5" className="line" />
      <Shape of={figure} at={[24, 24, 40]} />
      {figure === "q" && <Shape of="pearls" at={[24, 24, 40]} className="gold" />}
      {sparkles([5, 27, 8], [44, 4, 8], [42, 29, 6])}
    </>
  );
}

function totem(kind: TotemKind): ReactNode {
  return (
    <>
      {line("M9 15a17 17 0 0 0 0 18M39 15a17 17 0 0 1 0 18")}
      <path d="M4 12a23 23 0 0 0 0 24M44 12a23 23 0 0 1 0 24" className="line faint" />
      <Shape of="totem" at={[24, 24, 43]} />
      <Sign icon={TOTEM_SIGNS[kind]} at={[24, 22, 16]} className={`carved ${kind}`} />
    </>
  );
}

function portal(x: number, y: number): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(12)`}>
      <ellipse rx="9" ry="14" className="void" />
      <ellipse rx="9" ry="14" className="line thick" />
      <path d="M0 8c-6-1-6-14 0-15s6 10 1 10c-2 0-3-4-1-5" className="line pale" />
    </g>
  );
}

/** Each is drawn in a box of 48 by 48. */
const PICTURES: Record<CardId, ReactNode> = {
  "summon-pawn": summoned("p"),
  "summon-knight": summoned("n"),
  "summon-queen": summoned("q"),
  "boost-totem": totem("boost"),
  "slowing-totem": totem("slowing"),
  "frost-totem": totem("frost"),
  "resurrection-totem": totem("resurrection"),
  sidestep: (
    <>
      <Shape of="p" at={[24, 19, 38]} />
      <path d="M13 20H3m4-4l-4 4 4 4M35 20h10m-4-4l4 4-4 4M24 37v8m-4-4l4 4 4-4" className="line thick" />
    </>
  ),
  freeze: (
    <>
      <Shape of="n" at={[23, 26, 34]} />
      <path d="M7 12L22 3l18 7 2 30-16 6-20-5z" className="ice" />
      <path d="M11 22l8-10m-8 17l3-4M35 38l3-5" className="line pale" />
      {flakes([39, 9, 16])}
    </>
  ),
  crown: (
    <>
      <Shape of="p" at={[24, 32, 34]} />
      <Shape of="crown" at={[24, 10, 22]} className="gold" />
      {line("M9 17l-5 2M8 8L4 5m35 12l5 2M40 8l4-3")}
    </>
  ),
  reforge: (
    <>
      <Shape of="r" at={[20, 19, 32]} />
      <path d="M2 33h36l8 1c-3 4-8 5-15 5v3l5 4H9l5-4v-3l-12-2z" className="glow" />
      <Sign icon={Hammer} at={[38, 12, 18]} className="tinted" />
      {sparkles([35, 27, 7], [5, 22, 6])}
    </>
  ),
  teleport: (
    <>
      <Shape of="r" at={[11, 35, 24]} className="ghost" />
      <path d="M9 21C10 12 15 8 21 8" className="line dotted" />
      <Shape of="r" at={[32, 21, 34]} />
      {sparkles([42, 40, 9], [29, 42, 5], [45, 5, 5])}
    </>
  ),
  portals: (
    <>
      {portal(13, 30)}
      {portal(35, 18)}
      {sparkles([12, 7, 8], [38, 41, 7])}
    </>
  ),
  swap: (
    <>
      <Shape of="b" at={[12, 24, 28]} />
      <Shape of="r" at={[36, 25, 27]} />
      <path d="M14 8c6-6 15-5 21 2m0-6v6h-6M34 40c-6 6-15 5-21-1m0 6v-6h6" className="line thick" />
    </>
  ),
  blizzard: (
    <>
      <path d="M2 9h14c5 0 5-6 1-6M3 40h22c5 0 5 6 1 6M36 31h10M2 18h5" className="line pale" />
      {flakes([23, 23, 30], [40, 9, 13], [40, 41, 10], [5, 30, 8])}
    </>
  ),
  banish: (
    <>
      <ellipse cx="24" cy="36" rx="21" ry="9" className="void" />
      <ellipse cx="24" cy="36" rx="21" ry="9" className="line thick" />
      <path d="M11 36c2 6 25 6 26 0" className="line faint" />
      <g transform="rotate(24 24 22)">
        <Shape of="r" at={[24, 22, 36]} />
      </g>
      {line("M8 6v11m5-14v7M42 14v9")}
    </>
  ),
};

export function CardArt({ card }: { card: CardId }) {
  return (
    <span className="card-art">
      <svg viewBox="0 0 48 48" aria-hidden>
        {PICTURES[card]}
      </svg>
    </span>
  );
}
