import type { Score } from "./types";

/** The lead, in centipawns, at which the bar is seven eighths full. */
const BAR_SCALE = 543;

/** Such as "+0.4", "−1.2" or "#3". */
export function formatScore({ centipawns, mate }: Score): string {
  if (mate !== null) return mate === 0 ? "#" : `#${String(mate).replace("-", "−")}`;
  const tenths = Math.round(Math.abs(centipawns ?? 0) / 10);
  const sign = (centipawns ?? 0) < 0 ? "−" : "+";
  return (tenths === 0 ? "" : sign) + (tenths / 10).toFixed(1);
}

/** How much of the bar is White's, from 0 to 100. */
export function whiteShare({ centipawns, mate, winPercent }: Score): number {
  return winPercent ?? 50 + 50 * (mate === null ? Math.tanh((centipawns ?? 0) / BAR_SCALE) : Math.sign(mate));
}
