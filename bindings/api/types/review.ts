export type MoveLabel =
  "book" | "best" | "onlyMove" | "good" | "inaccuracy" | "mistake" | "blunder" | "missedMate";
export type Phase = "opening" | "middlegame" | "endgame";

/** From White's side. */
export interface Evaluation {
  /** `null` when there is a forced mate. */
  centipawns: number | null;
  /** Moves until mate, negative when Black mates, 0 when the game has ended in mate; otherwise `null`. */
  mate: number | null;
  /** White's winning chances, from 0 to 100. */
  winPercent: number;
}

export interface ReviewLine {
  uci: string[];
  san: string[];
}

export interface ReviewedMove {
  /** 1 for the game's first half-move. */
  ply: number;
  moveNumber: number;
  color: "white" | "black";
  uci: string;
  san: string;
  fenBefore: string;
  phase: Phase;
  label: MoveLabel;
  /** The label as a PGN annotation glyph (1 is "!", 2 "?", 4 "??", 6 "?!"); `null` where it has none. */
  nag: number | null;
  before: Evaluation;
  after: Evaluation;
  /** The percentage points of winning chances that the move gave away. */
  loss: number;
  /** From 0 to 100. */
  accuracy: number;
  /** Whether the move is about as good as the best: what "Retry your mistakes" accepts. */
  isAcceptable: boolean;
  /** The engine's line in place of the move. */
  best: ReviewLine;
  /** The engine's line after the move. */
  reply: ReviewLine;
  /** A plain English sentence on why the move was bad, where the lines prove it; otherwise `null`. */
  explanation: string | null;
}

export interface SideSummary {
  /** From 0 to 100; `null` where the side made no move. */
  accuracy: number | null;
  accuracyByPhase: Record<Phase, number | null>;
  counts: Record<MoveLabel, number>;
}

/** Plain data, fit for storage. */
export interface Review {
  /** The version of this shape. */
  format: 1;
  /** One for each half-move of the main line, null moves aside. */
  moves: ReviewedMove[];
  white: SideSummary;
  black: SideSummary;
  /** The plies on which the game turned, in order. */
  keyMoments: number[];
}

export interface ReviewProgress {
  /** The moves judged so far, from the first. They do not change afterwards. */
  moves: ReviewedMove[];
  total: number;
}

export interface ReviewOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: ReviewProgress) => void) | undefined;
}

/** The methods of a game that judge moves. Each rejects with an `AbortError` when its signal aborts. */
export interface Reviewing {
  /** Judges the main line as it is at the call. The game can be stepped through, changed and analysed meanwhile. */
  review(options?: ReviewOptions): Promise<Review>;
  /** Judges a move, in SAN or UCI, at the cursor as it is at the call, without playing it. Rejects if it is not legal. */
  judgeMove(move: string, options?: { signal?: AbortSignal | undefined }): Promise<ReviewedMove>;
  /** Writes a review of this game into it: evaluations, glyphs, explanations, and the better lines as variations. */
  annotate(review: Review): void;
}
