import type { SearchClock } from "../search/types.js";

export type Color = "white" | "black";
export type ByColor<T> = Record<Color, T>;
/** `"a1"` to `"h8"`. */
export type Square = string;
export type PromotionType = "n" | "b" | "r" | "q";
export type PieceType = "p" | PromotionType | "k";

/** A move in SAN (`"Nf3"`), in UCI (`"g1f3"`), or by its squares. */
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

export interface TimeControl {
  initialMs: number;
  incrementMs: number;
}

/** A clock as plain data, fit for storage. */
export interface ClockState {
  control: ByColor<TimeControl>;
  remainingMs: ByColor<number>;
  /** Whose time runs, or would run but for a pause; `null` before the start. */
  turn: Color | null;
}

/**
 * A game's clock. It has no timer of its own: `now` is a timestamp in milliseconds from any one source, such as
 * `performance.now()`, so a throttled timer cannot bend it. Moves do not press it; the caller does.
 */
export interface Clock {
  /** Sets both sides' time and stops the clock. The default is ten minutes with no increment. */
  setControl(white: TimeControl, black?: TimeControl): void;
  /** Runs that side's time, with no increment for anyone: for the first move, and after a takeback. */
  start(side: Color, now: number): void;
  /**
   * Ends a turn: adds the increment and hands over to the other side. A paused clock stays paused.
   * Returns `false`, and hands nothing over, if the clock has not been started or the flag has fallen.
   */
  press(now: number): boolean;
  pause(now: number): void;
  resume(now: number): void;
  /** Whose time is running; `null` before the start and during a pause. */
  getRunning(): Color | null;
  /** Never below zero. */
  getRemainingMs(side: Color, now: number): number;
  /** The side that has no time left, if any. Pass it to {@link Chess.flag} to end the game. */
  getFlagged(now: number): Color | null;
  save(now: number): ClockState;
  /** The restored clock is paused. */
  restore(state: ClockState): void;
}

export interface ComputerMoveOptions {
  /** 1 (a beginner can beat it) to 12 (full strength, the default). Lower levels leave the book sooner. */
  level?: number | undefined;
  /** Search to this depth, 1 to 64, at full strength. Give either a level or a depth. */
  depth?: number | undefined;
  /** The time of the side to move, from which the engine takes its share. */
  clock?: SearchClock | undefined;
  /** Think no longer than this. */
  ms?: number | undefined;
  /** `false` skips the opening book. */
  book?: boolean | undefined;
  /** Makes the book's choice and a level's errors repeatable. Random by default. */
  seed?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface AnalyzeOptions {
  /** How many best lines to report; one by default. */
  lines?: number | undefined;
  /** With neither `ms` nor `depth`, the analysis runs until it is stopped. */
  ms?: number | undefined;
  depth?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface AnalysisLine {
  /** 1 for the best line. A later line replaces the earlier one of the same rank. */
  rank: number;
  depth: number;
  nodes: number;
  elapsedMs: number;
  uci: string[];
  san: string[];
  /** From White's side; `null` when there is a forced mate. */
  centipawns: number | null;
  /** Moves until mate, negative when Black mates; `null` when none was found. */
  mate: number | null;
}

export interface BookMove {
  uci: string;
  san: string;
  /** A move is chosen in proportion to its weight. */
  weight: number;
}

/** One game of a PGN file. */
export interface PgnGame {
  tags: Record<string, string>;
  /** The length of the main line; in a broken game, up to the fault. */
  plies: number;
  finalFen: string;
  /** The game's text, which {@link NativeChess.loadPGN} takes. */
  pgn: string;
  /** Lines and columns count from 1, from the start of the file. */
  error?: { line: number; column: number; message: string };
}

/** The interface of the React Native TurboModule `NativeChessModule`. */
export interface NativeChess {
  /** Row 0 is rank 8, column 0 is file a. FEN letters; `""` for an empty square. */
  getBoard(): string[][];
  getTurn(): Color;
  /** Legal destination squares, each once. `[]` if the side to move has no piece there. */
  getValidMoves(square: string): string[];
  /**
   * Plays a UCI move; a promotion names its piece. A move made before the end of the list starts a new main line,
   * and the old one stays in the PGN as a variation.
   */
  makeMove(uci: string): Promise<"valid" | "check" | "checkmate" | "invalid">;
  /** Whether that side is mated. */
  isCheckmate(white: boolean): Promise<boolean>;
  /**
   * A UCI move from the book, else from a search in the worker. It does not play it.
   * `""` if there is no legal move; rejects if it is not that side's turn.
   */
  getBestMove(white: boolean, depth: number): Promise<string>;
  /** The en passant square is written only where the capture is legal. */
  getFEN(): string;
  /** Starts a new game from that position. A load that fails returns `false` and changes nothing. */
  loadFEN(fen: string): boolean;
  getPGN(): string;
  /** Loads the first game and goes to its last move. A load that fails returns `false` and changes nothing. */
  loadPGN(pgn: string): boolean;
  /** Shows the position after half-move `index`, counted from 0; -1 is the start. Later moves are kept. */
  goToMove(index: number): boolean;
  /** A new game, clocks included. */
  reset(): void;
  /** Stops the clock and gives both sides their initial time. */
  resetTimer(): void;
  /** Whole seconds, rounded up, as of the clock's last change; 600 by default. */
  getWhiteTime(): number;
  getBlackTime(): number;
  /** Takes a second off that side; `false` once it has none left. */
  tick(white: boolean): boolean;
}

/**
 * One game. Questions about the position concern the cursor, which {@link NativeChess.goToMove} moves.
 *
 * A load or move that fails returns `false` or `null` and leaves its cause in {@link Chess.getLastError}. Any other
 * method throws a `TypeError` or `RangeError` on a bad argument. Neither changes the game.
 *
 * A game runs one search at a time. A newer search, a change of position, the end of the game and `dispose()` each
 * make a pending search reject with an `AbortError`, so a move that arrives is always for the position on the board.
 * A search rejects with another `Error` if the engine fails to load; the next one tries again.
 */
export interface Chess extends NativeChess {
  readonly clock: Clock;

  /** Why the last load or move failed; `""` if it succeeded. */
  getLastError(): string;
  /** Starts a new Chess960 game from start position 0 to 959; 518 is the standard array. */
  loadChess960(number: number): boolean;
  /** True after {@link Chess.loadChess960}, a PGN of that variant, or a FEN whose castling rights need it. */
  isChess960(): boolean;
  /** Which loader suits pasted text. It does not say that the text is valid. */
  detectFormat(text: string): "fen" | "pgn";

  /** Plays a move; `null` if it is not legal. Castling may name the king's destination or its rook's square. */
  move(move: MoveInput): Move | null;
  /** Takes back the move that led to the cursor, and removes it with all that follows; `null` at the start. */
  undo(): Move | null;
  /** Removes the last `plies` half-moves (default 1) wherever the cursor is; `false` if there are not so many. */
  takeback(plies?: number): boolean;
  /** Every move of the main line, those after the cursor too. */
  getHistory(): Move[];
  /** How many half-moves lead to the cursor: 0 at the start. `goToMove(getPly() - 1)` stays put. */
  getPly(): number;
  getStartFEN(): string;

  /** The legal moves, in UCI. */
  getLegalMoves(): string[];
  /**
   * The legal moves as a board offers them. Castling is listed onto the rook, and also onto the king's destination
   * where that is at least two squares away. {@link Chess.move} takes either.
   */
  getDestinations(): Destinations;
  /** The moves that the side not to move might have after the reply. Try one with {@link Chess.move} then. */
  getPremoveDestinations(): Destinations;
  /** The square of the king that is in check. */
  getCheckSquare(): Square | null;
  getMaterial(): Material;
  /** Draws that must be claimed are reported, but moves can still be played. */
  getStatus(): Status;
  /** Whether that side has the material to mate, and so would win if the other side's flag fell. */
  canWin(side: Color): boolean;
  /** The number of move sequences of that length, 0 to 15. It blocks until it is done. */
  perft(depth: number): number;

  /**
   * How the game ended, wherever the cursor is; `null` while it goes on. Draws that can be claimed count. It is
   * written to the PGN's `Result` and `Termination`, and read back from them. A new move or a takeback reopens the game.
   */
  getOutcome(): Outcome | null;
  /** Ends the game and returns its outcome. Like `agreeDraw` and `flag`, it leaves a finished game as it is. */
  resign(side: Color): Outcome;
  agreeDraw(): Outcome;
  /** That side's time has run out: it loses, or draws if the other side cannot mate. */
  flag(side: Color): Outcome;

  getTags(): Record<string, string>;
  /** `null` removes the tag. `FEN`, `SetUp` and `Variant` follow the start position and cannot be set. */
  setTag(name: string, value: string | null): void;

  /** Uses a Polyglot `.bin` book for this game in place of the built-in one. */
  loadBook(bytes: Uint8Array | ArrayBuffer): boolean;
  /** The book's moves for the position, heaviest first. */
  getBookMoves(): Promise<BookMove[]>;
  /** The computer's move, from the book or else a search. It does not play it. `null` if there is no legal move. */
  getComputerMove(options?: ComputerMoveOptions): Promise<Move | null>;
  /** The best move that a full-strength search finds in `ms` (default 500). It does not play it. */
  getHint(options?: { ms?: number | undefined; signal?: AbortSignal | undefined }): Promise<Move | null>;
  /** Whether the computer, playing `side`, accepts a draw here. It is a short search, so it ends a pending one. */
  acceptsDraw(side: Color, options?: { signal?: AbortSignal | undefined }): Promise<boolean>;
  /** The best lines, again at each depth. Where a search would reject with an `AbortError`, the iteration just ends. */
  analyze(options?: AnalyzeOptions): AsyncIterable<AnalysisLine>;

  /** Ends any search and frees the game. Other methods throw afterwards. */
  dispose(): void;
}
