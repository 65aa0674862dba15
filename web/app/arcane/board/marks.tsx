// Each mark is drawn around the middle of a square that is 100 units wide. Shape tells them apart, and colour only helps.
import type { Totem } from "jackdaw-chess";
import { Snowflake } from "lucide-react";
import type { ReactNode } from "react";
import { Shape, Sign, TOTEM_SIGNS } from "../art/shapes";
import "./marks.css";

type Owned = Pick<Totem, "color" | "kind">;

/** A stone of its owner's colour, carved with its sign. Under a piece, it would blur the piece's outline. */
export function TotemStone({ color, kind, covered = false }: Owned & { covered?: boolean }) {
  return (
    <g className="totem-mark" data-owner={color} data-kind={kind}>
      <circle r="47" className="halo" />
      {covered ? (
        <circle r="45" className="aura-line" />
      ) : (
        <>
          <path d="M0-45l27 19-3 56h9v13h-66V30h9l-3-56z" className="stone" />
          <Sign icon={TOTEM_SIGNS[kind]} at={[0, 0, 40]} className="sign" />
        </>
      )}
    </g>
  );
}

/** For the corners of an aura, and a totem that a piece is standing on. */
export function TotemSeal({ color, kind, radius }: Owned & { radius: number }) {
  return (
    <g className="totem-mark" data-owner={color} data-kind={kind}>
      <circle r={radius} className="stone" />
      <Sign icon={TOTEM_SIGNS[kind]} at={[0, 0, radius * 1.4]} className="sign" />
    </g>
  );
}

export function AuraFrame({ color, kind, width, height }: Owned & { width: number; height: number }) {
  return (
    <g className="totem-mark" data-owner={color} data-kind={kind}>
      <rect width={width} height={height} rx="16" className="aura-casing" />
      <rect width={width} height={height} rx="16" className="aura-line" />
    </g>
  );
}

/** Open in the middle, where the board shows that a piece may move there. */
export function PortalRing() {
  return (
    <g className="portal-mark">
      <circle r="37" className="rim" />
      <g className="swirl">
        {[0, 60, 120, 180, 240, 300].map((degrees) => (
          <path key={degrees} d="M0-43C20-43 31-27 27-12" transform={`rotate(${degrees})`} />
        ))}
      </g>
    </g>
  );
}

export function IceBlock() {
  return (
    <g className="ice-mark">
      <path d="M-45-33l12-13h66l12 13v66L33 46h-66l-12-13z" className="block" />
      <path d="M-37-12l21-25m-21 42l9-11M21 37l15-18" className="shine" />
    </g>
  );
}

export function CrownRays() {
  return (
    <g className="crown-mark">
      <rect x="-34" y="-34" width="68" height="68" />
      <rect x="-34" y="-34" width="68" height="68" transform="rotate(45)" />
    </g>
  );
}

/** The turns left, at the top of the square for a freeze and at the bottom for a crown. A queen can have both. */
export function Countdown({ kind, turns }: { kind: "frozen" | "crowned"; turns: number }) {
  return (
    <g className="countdown" data-kind={kind} transform={`translate(20 ${kind === "frozen" ? -32 : 32})`}>
      <rect x="-29" y="-17" width="58" height="34" rx="12" />
      {kind === "frozen" ? (
        <Sign icon={Snowflake} at={[-12, 0, 25]} />
      ) : (
        <Shape of="crown" at={[-12, 0, 27]} />
      )}
      <text x="14" y="11">
        {turns}
      </text>
    </g>
  );
}

/** One mark by itself, for the rules. */
export function Specimen({ children }: { children: ReactNode }) {
  return (
    <svg className="specimen" viewBox="-50 -50 100 100" aria-hidden>
      {children}
    </svg>
  );
}
