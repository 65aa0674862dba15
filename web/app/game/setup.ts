import type { ByColor, Color, TimeControl } from "jackdaw-chess";
import type { GameRecord, Opponent } from "../storage/record";

export const CHESS960_POSITIONS = 960;
export const MAX_DEAL = 2 ** 32 - 1;
export const MINUTES = { min: 0.05, max: 600 };
export const INCREMENT_SECONDS = { min: 0, max: 180 };

export type ChessStart =
  | { kind: "standard" }
  | { kind: "chess960"; number: number }
  | { kind: "fen"; fen: string }
  /** A FEN or a PGN; the library tells which. */
  | { kind: "pasted"; text: string }
  /** The position that this game began from. */
  | { kind: "rematch"; pgn: string };

export type ArcaneStart =
  /** Without a deal, the library draws one. */
  | { kind: "arcane"; deal?: number | undefined }
  /** A whole game's text, or a position's. */
  | { kind: "arcane-text"; text: string };

export type Start = ChessStart | ArcaneStart;

/** All that is needed to begin a game. */
export interface GameSetup<Kind extends Start = Start> {
  opponent: Opponent;
  control: ByColor<TimeControl> | null;
  start: Kind;
}

export const opposite = (color: Color): Color => (color === "white" ? "black" : "white");
export const randomColor = (): Color => (Math.random() < 0.5 ? "white" : "black");
export const randomChess960 = (): number => Math.floor(Math.random() * CHESS960_POSITIONS);

export function timeControl(minutes: number, incrementSeconds: number): TimeControl {
  return { initialMs: Math.round(minutes * 60_000), incrementMs: Math.round(incrementSeconds * 1000) };
}

export const isArcane = (start: Start): start is ArcaneStart =>
  start.kind === "arcane" || start.kind === "arcane-text";

/** By the label that such a text carries, so that ordinary chess never loads Arcane's rules to find out. */
export const isArcaneGame = (source: string): boolean =>
  /\[Variant\W+Arcane\b/i.test(
    source
      .trim()
      .split(/\n\s*\n/, 1)
      .join(),
  );
export const isArcaneText = (source: string): boolean =>
  isArcaneGame(source) || /^\s*\S+\s+[wb]\s.*\barcane=\d/is.test(source);

export function pastedStart(source: string): Start {
  return { kind: isArcaneText(source) ? "arcane-text" : "pasted", text: source };
}

/** The user's colour; `null` with two players at the device. */
export function userColor(opponent: Opponent): Color | null {
  return opponent.kind === "human" ? null : opposite(opponent.color);
}

/** The same start, or a new deal, with colours swapped. Each player keeps their time. */
export function rematchOf(record: GameRecord): GameSetup {
  const { opponent, clock } = record;
  return {
    opponent: opponent.kind === "computer" ? { ...opponent, color: opposite(opponent.color) } : opponent,
    control: clock && { white: clock.control.black, black: clock.control.white },
    start: record.variant === "arcane" ? { kind: "arcane" } : { kind: "rematch", pgn: record.pgn },
  };
}
