import type { ArcaneSnapshot, CardId, Square } from "jackdaw-chess";
import { parsePlacement } from "../../../board";
import { text } from "../../text";
import { arcaneText } from "../text";

const words = arcaneText.board;

/** What a screen reader adds to a square's name. */
export function magicOn({ frozen, crowned, totems, portals }: ArcaneSnapshot, square: Square): string[] {
  const here = <Thing extends { square: Square }>(things: Thing[]) =>
    things.filter((thing) => thing.square === square);
  return [
    ...here(crowned).map(({ turns }) => words.crowned(turns)),
    ...here(frozen).map(({ turns }) => words.frozen(turns)),
    ...(portals?.includes(square) ? portals.filter((twin) => twin !== square).map(words.portal) : []),
    ...totems.flatMap((totem) => {
      if (totem.square === square) return words.totem(totem.color, totem.kind);
      return totem.aura.includes(square) ? words.aura(totem.color, totem.kind) : [];
    }),
  ];
}

/** Everything at work on the board, with the card that explains it where one does. */
export function effectsOn(shown: ArcaneSnapshot): { title: string; card?: CardId }[] {
  const placement = parsePlacement(shown.placement);
  const piece = (square: Square) => words.on(text.board.piece(placement.get(square) ?? ""), square);
  return [
    ...shown.totems.map(({ color, kind, square }) => ({
      title: words.on(words.totem(color, kind), square),
      card: `${kind}-totem` as const,
    })),
    ...(shown.portals ? [{ title: words.portals(shown.portals), card: "portals" as const }] : []),
    ...shown.crowned.map(({ square, turns }) => ({
      title: `${piece(square)}, ${words.crowned(turns)}`,
      card: "crown" as const,
    })),
    ...shown.frozen.map(({ square, turns }) => ({ title: `${piece(square)}, ${words.frozen(turns)}` })),
  ];
}
