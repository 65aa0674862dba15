export type Color = "white" | "black";

/** A square's name, such as "e2". */
export type Square = string;

/** A FEN letter: upper case for White, lower case for Black. */
export type Piece = string;

export type Placement = ReadonlyMap<Square, Piece>;

export interface Step {
  from: Square;
  to: Square;
}

/**
 * One gesture that the board accepts. A move with two gestures (castling) is listed twice.
 * Moves that share their squares differ by `promotion`, and the first is the automatic choice.
 */
export interface BoardMove extends Step {
  /** The piece that the mover becomes, as the picker draws it. */
  promotion?: Piece | undefined;
}

/** What the person at the board may do. The board knows no rules, so it is handed all of it. */
export interface BoardPlay<Move extends BoardMove = BoardMove> {
  /** Whose pieces can be picked up. */
  side: Color | "both";
  /**
   * The legal moves, or `null` while there are none to be had: the opponent is thinking, or the
   * rules are loading. A move entered meanwhile is queued, and played if it proves legal.
   */
  moves: readonly Move[] | null;
  /** What may be queued while `moves` is `null`. Without it, anything may. */
  premoves?: readonly Step[] | undefined;
}

/** What was done on a board with free placement. The board changes only when its position does. */
export type BoardEdit = ({ type: "move" } & Step) | { type: "remove" | "tap"; square: Square };

/** Free placement, for a position editor: any piece can be dragged anywhere, or off the board. */
export interface BoardEditing {
  /** Whether two taps move a piece, or each tap is reported, so that the host can put a piece there. */
  taps: "move" | "report";
  onEdit: (edit: BoardEdit) => void;
}

/** Choosing squares rather than moves: no piece can be picked up, and each tap is reported. */
export interface BoardPicking {
  chosen: readonly Square[];
  onPick: (square: Square) => void;
  /** Escape, or a right click. */
  onCancel: () => void;
}

export type ShapeColor = "green" | "red" | "blue" | "yellow";

export interface Arrow extends Step {
  /** Green by default. */
  color?: ShapeColor | undefined;
  /** The thickness: 1 by default, and less for a weaker suggestion. */
  weight?: number | undefined;
}

export interface Circle {
  square: Square;
  color?: ShapeColor | undefined;
}

/** From White's side. One of the first two is `null`. */
export interface Score {
  centipawns: number | null;
  /** Moves until mate, negative when Black mates; 0 once it has happened. */
  mate: number | null;
  /** White's winning chances, from 0 to 100, where they are known. */
  winPercent?: number | undefined;
}

/** The board's words. Its host supplies them, so that all text lives in the host's catalogue. */
export interface BoardText {
  board: string;
  piece: (piece: Piece) => string;
  square: (square: Square, piece: Piece | undefined) => string;
  selected: (square: Square, destinations: readonly Square[]) => string;
  queued: (step: Step) => string;
  promotion: string;
  /** How to use the keyboard, read after the board's name. */
  help?: string | undefined;
  /** A move that was entered and is not on offer. */
  refused?: ((step: Step) => string) | undefined;
  /** Every piece, read out when P is pressed. */
  position?: ((placement: Placement) => string) | undefined;
}
