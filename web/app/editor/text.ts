import { text } from "../text";

export const editorText = {
  title: "Position editor",
  tools: "Pieces and tools",
  move: "Move pieces",
  erase: "Remove pieces",
  place: (piece: string) => `Place a ${text.board.piece(piece)}`,
  turn: "Side to move",
  castling: "Castling",
  rights: { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" },
  enPassant: "En passant",
  noEnPassant: "None",
  start: "Starting position",
  clear: "Clear the board",
  legal: "The position is legal.",
  analyse: "Analyse",
  play: "Play from here",
};
