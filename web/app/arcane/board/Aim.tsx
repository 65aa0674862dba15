import type { Color, SideEffect } from "jackdaw-chess";
import { Check, Snowflake, X } from "lucide-react";
import { Sign } from "../art/shapes";
import type { Aiming } from "../table/aiming";
import { Layer, On } from "./Layer";

const BRACKETS = "M-42-20v-22h22M20-42h22v22M42 20v22H20M-20 42h-22V20";

/** A cast in the making: brackets on what can be chosen, a coin on each piece that can pay, and what has been chosen. */
export function Aim({
  aiming,
  effect,
  orientation,
}: {
  aiming: Aiming;
  effect: SideEffect;
  orientation: Color;
}) {
  const { offered, targets, payers, payer } = aiming;
  const payment = effect === "freeze-own" ? Snowflake : X;
  return (
    <Layer>
      {offered.map((square) => (
        <On key={square} square={square} orientation={orientation}>
          <path d={BRACKETS} className="aim-casing" />
          <path d={BRACKETS} className="aim-line" />
        </On>
      ))}
      {targets.map((square) => (
        <On key={square} square={square} orientation={orientation}>
          <rect x="-45" y="-45" width="90" height="90" rx="12" className="aim-chosen" />
          <circle cx="29" cy="-29" r="18" className="aim-coin" />
          <Sign icon={Check} at={[29, -29, 26]} className="aim-sign" />
        </On>
      ))}
      {(payer ? [payer] : payers).map((square) => (
        <On key={square} square={square} orientation={orientation}>
          <g className="aim-payer" transform={payer ? "translate(0 8) scale(1.7)" : "translate(-29 29)"}>
            <circle r="16" className="aim-coin" />
            <Sign icon={payment} at={[0, 0, 23]} className="aim-sign" />
          </g>
        </On>
      ))}
    </Layer>
  );
}
