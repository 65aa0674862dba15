// Choosing one of a card's legal casts, a tap at a time: its targets in order, and then who pays.
import type { ArcaneCast, Square } from "jackdaw-chess";

export interface Aiming {
  /** What can be tapped next. */
  offered: Square[];
  /** All that is chosen: the targets, then the payer. */
  chosen: Square[];
  targets: Square[];
  /** The pieces that could still pay. */
  payers: Square[];
  payer: Square | null;
  /** Not `null` once nothing is left to choose. */
  cast: ArcaneCast | null;
}

export const tapsOf = ({ targets, payer }: ArcaneCast): Square[] => (payer ? [...targets, payer] : targets);

const distinct = (squares: (Square | null | undefined)[]) => [
  ...new Set(squares.flatMap((square) => square ?? [])),
];

function continuing(casts: ArcaneCast[], taps: Square[]): ArcaneCast[] {
  return casts.filter((cast) => taps.every((square, index) => tapsOf(cast)[index] === square));
}

function choicesAfter(casts: ArcaneCast[], taps: Square[]): Square[] {
  return distinct(continuing(casts, taps).map((cast) => tapsOf(cast)[taps.length]));
}

/** Taps that the casts do not bear out, as after a change of position, count as none. */
export function aim(casts: ArcaneCast[], taps: Square[]): Aiming {
  const left = continuing(casts, taps);
  const [first] = left;
  if (!first && taps.length > 0) return aim(casts, []);
  const targets = taps.slice(0, first?.targets.length);
  const payers = distinct(continuing(casts, targets).map(({ payer }) => payer));
  // The only piece that can pay needs no tap.
  const cast = first && left.length === 1 && targets.length === first.targets.length ? first : null;
  return {
    offered: cast ? [] : choicesAfter(casts, taps),
    chosen: cast ? tapsOf(cast) : taps,
    targets,
    payers,
    payer: cast?.payer ?? null,
    cast,
  };
}

/** A tap goes on where it can, takes back a choice that it repeats, and otherwise changes the latest that it can. */
export function tapped(casts: ArcaneCast[], taps: Square[], square: Square): Square[] {
  const { offered, chosen } = aim(casts, taps);
  if (offered.includes(square)) return [...chosen, square];
  if (chosen.includes(square)) return chosen.slice(0, chosen.lastIndexOf(square));
  const step = chosen.findLastIndex((_, index) =>
    choicesAfter(casts, chosen.slice(0, index)).includes(square),
  );
  return step < 0 ? taps : [...chosen.slice(0, step), square];
}
