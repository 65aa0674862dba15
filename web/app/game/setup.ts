import type { ByColor, Color, TimeControl } from "jackdaw-chess";
import type { GameRecord, Opponent } from "../storage/record";

export const STANDARD_PLACEMENT = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
export const CHESS960_POSITIONS = 960;
export const MINUTES = { min: 0.05, max: 600 };
export const INCREMENT_SECONDS = { min: 0, max: 180 };

export type Start =
  | { kind: "standard" }
  | { kind: "chess960"; number: number }
  | { kind: "fen"; fen: string }
  /** A FEN or a PGN; the library tells which. */
  | { kind: "pasted"; text: string }
  /** The position that this game began from. */
  | { kind: "rematch"; pgn: string };

/** All that is needed to begin a game, with nothing left to chance. */
export interface GameSetup {
  opponent: Opponent;
  control: ByColor<TimeControl> | null;
  start: Start;
}

export const opposite = (color: Color): Color => (color === "white" ? "black" : "white");
export const randomColor = (): Color => (Math.random() < 0.5 ? "white" : "black");
export const randomChess960 = (): number => Math.floor(Math.random() * CHESS960_POSITIONS);

export function timeControl(minutes: number, incrementSeconds: number): TimeControl {
  return { initialMs: Math.round(minutes * 60_000), incrementMs: Math.round(incrementSeconds * 1000) };
}

/** The user's colour against the computer; `null` with two players. */
export function userColor(opponent: Opponent): Color | null {
  return opponent.kind === "computer" ? opposite(opponent.color) : null;
}

/** The same start with colours swapped. Each player keeps their time. */
export function rematchOf({ opponent, clock, pgn }: GameRecord): GameSetup {
  return {
    opponent: opponent.kind === "computer" ? { ...opponent, color: opposite(opponent.color) } : opponent,
    control: clock && { white: clock.control.black, black: clock.control.white },
    start: { kind: "rematch", pgn },
  };
}
