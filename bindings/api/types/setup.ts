import type { Color, Square } from "./moves.js";

/** A position as an editor holds it, legal or not. */
export interface Setup {
  /** As `getBoard()` gives it: row 0 is rank 8, FEN letters, `""` for an empty square. */
  board: string[][];
  turn: Color;
  /** The rights wanted, as FEN letters such as `"KQk"`. Those that the placement rules out are dropped. */
  castling?: string | undefined;
  /** Dropped where no capture on it is legal. */
  enPassant?: Square | null | undefined;
}

export interface SetupReport {
  /** Why the position is illegal, such as `"White has no king"`; `null` if it is legal. */
  error: string | null;
  /** `null` if the position is illegal. */
  fen: string | null;
  /** Those of `"KQkq"` whose king and rook are at home: on the standard squares, or in a Chess960 game their rank. */
  castling: string;
  /** The squares on which a capture en passant could be legal. */
  enPassant: Square[];
}
