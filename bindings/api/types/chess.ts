import type { Reviewing } from "./review.js";
import type { Clock } from "./clock.js";
import type { AnalysisLine, AnalyzeOptions, BookMove, ComputerMoveOptions, Opening } from "./computer.js";
import type { Color, Destinations, Material, Move, MoveInput, Outcome, Square, Status } from "./moves.js";
import type { NativeChess } from "./native.js";
import type { Setup, SetupReport } from "./setup.js";
import type { Variations } from "./tree.js";

/**
 * One game. Questions about the position concern the cursor, which can stand on any node of the tree.
 *
 * A load or move that fails returns `false` or `null` and leaves its cause in {@link Chess.getLastError}. Any other
 * method throws a `TypeError` or `RangeError` on a bad argument. Neither changes the game.
 *
 * A game runs one search at a time. A newer search, a change of position, the end of the game and `dispose()` each
 * make a pending search reject with an `AbortError`, so a move that arrives is always for the position on the board.
 * A search rejects with another `Error` if the engine fails to load; the next one tries again.
 */
export interface Chess extends NativeChess, Variations, Reviewing {
  readonly clock: Clock;

  /** Why the last load or move failed; `""` if it succeeded. */
  getLastError(): string;
  /** Starts a new Chess960 game from start position 0 to 959; 518 is the standard array. */
  loadChess960(number: number): boolean;
  /** True after {@link Chess.loadChess960}, a PGN of that variant, or a FEN whose castling rights need it. */
  isChess960(): boolean;
  /**
   * Like `loadPGN`, but a broken game is loaded too, with its moves up to the fault, which `getLastError` then names.
   * `false` if the text holds no game.
   */
  salvagePGN(pgn: string): boolean;
  /** Like `loadPGN`, but a game with no `FEN` tag starts from the position at the cursor. */
  loadPGNFromHere(pgn: string): boolean;
  /** The position at the cursor, for an editor to start from. */
  getSetup(): Setup;
  /** What a position editor needs to know about a setup. It does not load it. */
  inspectSetup(setup: Setup): SetupReport;
  /** Which loader suits pasted text; a link that holds a FEN counts as one. It does not say that the text is valid. */
  detectFormat(text: string): "fen" | "pgn";

  /**
   * Plays a move, whose line becomes the main line; `null` if it is not legal. Castling may name the king's
   * destination or its rook's square.
   */
  move(move: MoveInput): Move | null;
  /** Takes back the move that led to the cursor, and removes it with all that follows; `null` at the start. */
  undo(): Move | null;
  /** Removes the last `plies` half-moves (default 1) wherever the cursor is; `false` if there are not so many. */
  takeback(plies?: number): boolean;
  /** Every move of the main line, those after the cursor too. */
  getHistory(): Move[];
  /** How many half-moves lead to the cursor: 0 at the start. */
  getPly(): number;
  getStartFEN(): string;
  /** The move that led to the cursor; `null` at the start. */
  getLastMove(): Move | null;
  /** What {@link Chess.move} would return, without playing the move. */
  previewMove(move: MoveInput): Move | null;

  /** The legal moves, in UCI. */
  getLegalMoves(): string[];
  /** The legal moves, as move objects. */
  getMoves(): Move[];
  /** Where that side's pieces stand that attack or defend a square, pinned or not. */
  getAttackers(square: Square, side: Color): Square[];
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
  /** The last named position on the way to the cursor, however it was reached. The first call fetches the names. */
  getOpening(): Promise<Opening | null>;
  /** How much of the main line is theory: the last ply whose position has a name or is in the book. */
  getTheoryPlies(): Promise<number>;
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
