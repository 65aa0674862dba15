import { colorOf } from "./placement";
import type { BoardText, Piece } from "./types";

export const PIECE_NAMES = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

const names: Partial<Record<string, string>> = PIECE_NAMES;
const pieceName = (piece: Piece) => `${colorOf(piece)} ${names[piece.toLowerCase()] ?? piece}`;

/** The board's words in English, for a host's catalogue. */
export const boardText: BoardText = {
  board: "Chess board",
  piece: pieceName,
  square: (square, piece) => `${square}, ${piece ? pieceName(piece) : "empty"}`,
  selected: (square, destinations) =>
    `${square} selected. ${destinations.length > 0 ? `Moves: ${destinations.join(", ")}.` : "No moves."}`,
  queued: ({ from, to }) => `Premove ${from} to ${to}.`,
  promotion: "Promote to",
};
