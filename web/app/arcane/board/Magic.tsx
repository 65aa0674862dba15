// What lasts on the board: below the pieces, and above them.
import type { ArcaneSnapshot, Color, Square, Totem } from "jackdaw-chess";
import { parsePlacement } from "../../../board";
import { Layer, middleOf, On, UNIT } from "./Layer";
import { AuraFrame, Countdown, CrownRays, IceBlock, PortalRing, TotemSeal, TotemStone } from "./marks";

interface MagicProps {
  shown: ArcaneSnapshot;
  orientation: Color;
}

/** Two auras can share an edge, so each side's frame lies at its own depth. */
const AURA_INSET = { white: 5, black: 13 };
const SEAL_RADIUS = 16;
const PORTAL_RADIUS = 55;

function Aura({ totem, orientation }: { totem: Totem; orientation: Color }) {
  const middles = totem.aura.map((square) => middleOf(square, orientation));
  if (middles.length === 0) return null;
  const reach = UNIT / 2 - AURA_INSET[totem.color];
  const span = (values: number[]) => {
    const start = Math.min(...values) - reach;
    return [start, Math.max(...values) + reach - start] as const;
  };
  const [left, width] = span(middles.map(({ x }) => x));
  const [top, height] = span(middles.map(({ y }) => y));
  const near = SEAL_RADIUS - 3;
  // Each side marks its own pair of corners.
  const seals =
    totem.color === "white"
      ? [
          [near, near],
          [width - near, height - near],
        ]
      : [
          [width - near, near],
          [near, height - near],
        ];
  return (
    <g transform={`translate(${left} ${top})`}>
      <AuraFrame {...totem} width={width} height={height} />
      {seals.map((corner) => (
        <g key={corner.join()} transform={`translate(${corner.join()})`}>
          <TotemSeal {...totem} radius={SEAL_RADIUS} />
        </g>
      ))}
    </g>
  );
}

function PortalLink({ portals, orientation }: { portals: [Square, Square]; orientation: Color }) {
  const from = middleOf(portals[0], orientation);
  const to = middleOf(portals[1], orientation);
  const share = PORTAL_RADIUS / Math.hypot(to.x - from.x, to.y - from.y);
  if (share > 0.5) return null;
  const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
  return <line className="portal-link" x1={from.x + dx} y1={from.y + dy} x2={to.x - dx} y2={to.y - dy} />;
}

export function MagicBelow({ shown, orientation }: MagicProps) {
  const { totems, portals, crowned } = shown;
  const placement = parsePlacement(shown.placement);
  return (
    <Layer>
      {totems.map((totem) => (
        <Aura key={totem.color} totem={totem} orientation={orientation} />
      ))}
      {portals && <PortalLink portals={portals} orientation={orientation} />}
      {crowned.map(({ square }) => (
        <On key={square} square={square} orientation={orientation}>
          <CrownRays />
        </On>
      ))}
      {portals?.map((square) => (
        <On key={square} square={square} orientation={orientation}>
          <PortalRing />
        </On>
      ))}
      {totems.map((totem) => (
        <On key={totem.color} square={totem.square} orientation={orientation}>
          <TotemStone {...totem} covered={placement.has(totem.square)} />
        </On>
      ))}
    </Layer>
  );
}

export function MagicAbove({ shown, orientation }: MagicProps) {
  const placement = parsePlacement(shown.placement);
  return (
    <Layer>
      {shown.frozen.map(({ square, turns }) => (
        <On key={square} square={square} orientation={orientation}>
          <IceBlock />
          <Countdown kind="frozen" turns={turns} />
        </On>
      ))}
      {shown.crowned.map(({ square, turns }) => (
        <On key={square} square={square} orientation={orientation}>
          <Countdown kind="crowned" turns={turns} />
        </On>
      ))}
      {shown.totems
        .filter(({ square }) => placement.has(square))
        .map((totem) => (
          <On key={totem.color} square={totem.square} orientation={orientation}>
            <g transform="translate(-29 -29)">
              <TotemSeal {...totem} radius={20} />
            </g>
          </On>
        ))}
    </Layer>
  );
}
