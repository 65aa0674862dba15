import type { Color } from "./moves.js";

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
  /** Goes to the main line's position after half-move `index`, counted from 0; -1 is the start. Later moves are kept. */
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
