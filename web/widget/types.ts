import type { Color, Move, Outcome } from "jackdaw-chess";

export type BoardMode = "view" | "play" | "analysis" | "puzzle";

/** The element's attributes. Each is also a property, which gives `null` where there is no value and no default. */
export interface BoardAttributes {
  /** `"view"` by default. */
  mode: BoardMode;
  /** A position. A diagram draws any placement; the other modes need a legal one. */
  fen: string | null;
  /** One game or many. Without it or `src`, the element's text is read. */
  pgn: string | null;
  /** The address of a PGN file. */
  src: string | null;
  /** Which game of the file, counted from 1. */
  game: number;
  /** The half-move to open at: by default 0, the start, and in `play` the last. */
  ply: number | "last" | null;
  /** The side at the bottom: by default the user's, or else White. */
  orientation: Color | null;
  /** The user's side: by default `orientation` in `play`, and the side to move in `puzzle`. */
  side: Color | null;
  /** The computer's strength, from 1 to 12; 3 by default. */
  level: number;
  /** How many lines `analysis` shows, from 1 to 5; 2 by default. */
  lines: number;
  /** Such as `"e2e4 red:g1f3"`. */
  arrows: string | null;
  /** Circles, such as `"e4 blue:d5"`. */
  marks: string | null;
  /** `"auto"`, the default, follows the page. */
  theme: "auto" | "light" | "dark";
  coordinates: boolean;
  /** The address of other pieces, in which `{piece}` stands for `wK`, `bP` and so on. */
  pieces: string | null;
}

export interface BoardPosition {
  fen: string;
  ply: number;
}

/** The `detail` of each event. */
export interface BoardEventDetails {
  /** A game has been opened, or a diagram drawn. Games count from 1. */
  ready: { game: number; games: number };
  /** A move was made: by the user, or by the computer or the puzzle in reply. */
  move: Move & { by: "user" | "opponent" };
  /** The board went to another position of the game, with no move made. */
  step: BoardPosition;
  gameend: Outcome & { pgn: string };
  solved: { game: number; games: number; mistakes: number; hints: number };
  error: { message: string };
}

export type BoardEventMap = { [Type in keyof BoardEventDetails]: CustomEvent<BoardEventDetails[Type]> };

/** A method acts at once on a loaded board. Otherwise it loads the board, in sight or not, and then acts. */
export interface BoardMethods {
  /** What the board shows now; `null` until it has loaded. */
  readonly position: BoardPosition | null;
  /** The game with the moves made on the board; `null` for a diagram, or until it has loaded. */
  getPGN(): string | null;
  next(): Promise<void>;
  previous(): Promise<void>;
  /** Goes to a half-move of the main line. 0 is the start. */
  goTo(ply: number | "last"): Promise<void>;
  /** Turns the board round. The user keeps their side. */
  flip(): void;
  /** Replaces the game with a FEN or PGN. Resolves to whether it loaded. */
  load(text: string): Promise<boolean>;
}

export interface JackdawBoardElement extends HTMLElement, BoardAttributes, BoardMethods {
  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (event: BoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...parameters: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "jackdaw-board": JackdawBoardElement;
  }
}
