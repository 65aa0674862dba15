import type { ArcaneEvent, Color, PlayedAction, Square } from "jackdaw-chess";
import { Shape } from "../art/shapes";
import { Layer, On } from "./Layer";

type Tone = "spell" | "frost" | "loss";

function burstsOf(event: ArcaneEvent): [Square, Tone][] {
  switch (event.type) {
    case "moved":
      return event.how === "move" ? [] : [[event.to, "spell"]];
    case "portal-travel":
      return [
        [event.from, "spell"],
        [event.to, "spell"],
      ];
    case "portals-opened":
      return event.squares.map((square) => [square, "spell"]);
    case "summoned":
    case "resurrected":
    case "reforged":
    case "crowned":
    case "uncrowned":
    case "totem-placed":
      return [[event.square, "spell"]];
    case "frozen":
      return [[event.square, "frost"]];
    case "sacrificed":
    case "banished":
    case "vanished":
    case "totem-destroyed":
      return [[event.square, "loss"]];
    default:
      return [];
  }
}

const SPARKS = [0, 45, 90, 135, 180, 225, 270, 315];

/** Flares once on each square that magic has touched. */
export function Bursts({ action, orientation }: { action: PlayedAction; orientation: Color }) {
  return (
    <Layer>
      {action.events.flatMap(burstsOf).map(([square, tone], index) => (
        <On key={index} square={square} orientation={orientation}>
          <g className="burst" data-tone={tone}>
            <circle r="44" />
            {SPARKS.map((degrees) => (
              <g key={degrees} transform={`rotate(${degrees})`}>
                <Shape of="sparkle" at={[0, -62, degrees % 90 === 0 ? 30 : 18]} />
              </g>
            ))}
          </g>
        </On>
      ))}
    </Layer>
  );
}
