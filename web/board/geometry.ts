import type { Color, Square } from "./types";

export const BOARD_SIZE = 8;
const FILES = "abcdefgh";

/** A place on the board as drawn, measured in squares from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

/** The square under a point, or `null` off the board. */
export function squareAt({ x, y }: Point, orientation: Color): Square | null {
  const last = BOARD_SIZE - 1;
  const column = Math.floor(x);
  const row = Math.floor(y);
  if (!(column >= 0 && column <= last && row >= 0 && row <= last)) return null;
  return orientation === "white"
    ? FILES.charAt(column) + String(BOARD_SIZE - row)
    : FILES.charAt(last - column) + String(row + 1);
}

/** The top left corner of a square. */
export function cornerOf(square: Square, orientation: Color): Point {
  const last = BOARD_SIZE - 1;
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  return orientation === "white" ? { x: file, y: last - rank } : { x: last - file, y: rank };
}

/** The squares in reading order, a row at a time. */
export function rowsOf(orientation: Color): Square[][] {
  const ranks = Array.from({ length: BOARD_SIZE }, (_, row) => BOARD_SIZE - row);
  const rows = ranks.map((rank) => Array.from(FILES, (file) => file + String(rank)));
  return orientation === "white" ? rows : rows.reverse().map((row) => row.reverse());
}

/** Works from the board's own box, so it holds in a shadow root and in a scaled parent. */
export function pointerPoint(event: { clientX: number; clientY: number }, board: Element): Point {
  const box = board.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * BOARD_SIZE,
    y: ((event.clientY - box.top) / box.height) * BOARD_SIZE,
  };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A CSS transform that moves an element the size of a square by so many squares. */
export function translation({ x, y }: Point): string {
  return `translate(${String(x * 100)}%,${String(y * 100)}%)`;
}
