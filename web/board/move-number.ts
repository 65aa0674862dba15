import type { Color } from "./types";

/** "12." before White's move, and "12…" before Black's where it does not follow White's directly. */
export function numberBefore(moveNumber: number, color: Color, startsLine: boolean): string {
  if (color === "white") return `${String(moveNumber)}.`;
  return startsLine ? `${String(moveNumber)}…` : "";
}
