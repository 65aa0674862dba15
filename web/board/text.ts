import { colorOf } from "./placement";
import type { BoardText, Piece, Placement } from "./types";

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

function listPieces(placement: Placement): string {
  const sentences = Array.from("KQRBNPkqrbnp", (piece) => {
    const squares = [...placement.keys()].filter((square) => placement.get(square) === piece).sort();
    return squares.length > 0
      ? `${pieceName(piece)}${squares.length > 1 ? "s" : ""} ${squares.join(", ")}. `
      : "";
  });
  return sentences.join("");
}

/** The board's words in English, for a host's catalogue. */
export const boardText: BoardText = {
  board: "Chess board",
  piece: pieceName,
  square: (square, piece) => `${square}, ${piece ? pieceName(piece) : "empty"}`,
  selected: (square, destinations) =>
    `${square} selected. ${destinations.length > 0 ? `Moves: ${destinations.join(", ")}.` : "No moves."}`,
  queued: ({ from, to }) => `Premove ${from} to ${to}.`,
  promotion: "Promote to",
  help: "Type a square or use the arrows. Enter picks up and puts down. P reads the position.",
  refused: ({ from, to }) => `${from} to ${to} is not possible.`,
  position: listPieces,
};
