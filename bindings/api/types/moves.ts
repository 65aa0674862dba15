export type Color = "white" | "black";
export type ByColor<T> = Record<Color, T>;
/** `"a1"` to `"h8"`. */
export type Square = string;
export type PromotionType = "n" | "b" | "r" | "q";
export type PieceType = "p" | PromotionType | "k";

/** A move in SAN (`"Nf3"`), in UCI (`"g1f3"`), or by its squares, where only a promotion heeds `promotion`. */
export type MoveInput = string | { from: Square; to: Square; promotion?: PromotionType | null | undefined };

export interface Move {
  /** Castling is `"e1g1"`, and in Chess960 the king taking its own rook. */
  uci: string;
  san: string;
  /** The squares of `uci`. */
  from: Square;
  to: Square;
  color: Color;
  piece: PieceType;
  /** Its square differs from `to` in a capture en passant. */
  captured: { piece: PieceType; square: Square } | null;
  promotion: PromotionType | null;
  castling: { kingFrom: Square; kingTo: Square; rookFrom: Square; rookTo: Square } | null;
  /** True for checkmate as well. */
  check: boolean;
  checkmate: boolean;
  /** The number written before the move: 1 for both moves of "1. e4 e5". */
  moveNumber: number;
  /** The position after the move. */
  fen: string;
}

export interface Destination {
  to: Square;
  /** Whether the move needs a promotion piece. */
  promotes: boolean;
}

/** Where each piece may be put down, by the square it stands on. A piece with no move has no entry. */
export type Destinations = Record<Square, Destination[]>;

export interface Material {
  /** The pieces that each side has taken up to the cursor, pawns first. */
  captured: ByColor<PieceType[]>;
  /** White's lead on the board, in pawns (1, 3, 3, 5, 9). */
  balance: number;
}

export type Status =
  "ongoing" | "checkmate" | "stalemate" | "insufficient" | "threefold" | "fivefold" | "fifty" | "seventyfive";

export interface Outcome {
  /** `null` for a draw. */
  winner: Color | null;
  /**
   * `"timeout"` with no winner is a flag fall against a side that cannot mate.
   * `"unknown"` is the result of a loaded PGN that does not say how it came about.
   */
  reason: Exclude<Status, "ongoing"> | "resignation" | "agreement" | "timeout" | "unknown";
  result: "1-0" | "0-1" | "1/2-1/2";
}
