import type { ByColor, Color, Move, ReviewedMove } from "jackdaw-chess";
import { create } from "zustand";
import type { BoardPlay, OfferedMove } from "../../board";
import type { GameRecord } from "../storage/record";
import type { Position } from "./position";
import { opposite } from "./setup";

export interface ClockReading {
  remainingMs: ByColor<number>;
  running: Color | null;
  /** When it was read, by `Date.now()`. */
  at: number;
  /** Where the face stops short of zero, if the flag is another machine's to call. */
  stopsAtMs?: number;
}

/** What the play screen draws. Only the open session, and open.ts before there is one, write it. */
export interface GameState {
  record: GameRecord | null;
  /** Whether Arcane's table draws the game. It keeps its own positions and hint, in place of those here. */
  arcane: boolean;
  /** False while the board is only a preview, drawn before the rules have loaded. */
  live: boolean;
  /** The side at the bottom of the board, unless it is flipped. */
  homeSide: Color;
  flipped: boolean;
  moves: Move[];
  /** One more than `moves`: the start comes first. */
  positions: Position[];
  play: BoardPlay<OfferedMove> | null;
  canTakeBack: boolean;
  clock: ClockReading | null;
  activity: "thinking" | "hinting" | "considering" | null;
  /** It shows the piece first, and the whole move when asked again. */
  hint: { move: Move; whole: boolean } | null;
  /** The user's last move, while the coach waits to hear whether it should stand. */
  blunder: ReviewedMove | null;
  /** The ply that the user has stepped back to; `null` follows the game. */
  viewedPly: number | null;
  /** Changes whenever a selection or premove would no longer mean what the user meant. */
  inputEpoch: number;
  /** Why there is no game to play. */
  problem: { kind: "rules" | "storage" | "damaged" | "newer"; detail: string } | null;
  engineFailed: boolean;
}

export const NO_GAME: GameState = {
  record: null,
  arcane: false,
  live: false,
  homeSide: "white",
  flipped: false,
  moves: [],
  positions: [],
  play: null,
  canTakeBack: false,
  clock: null,
  activity: null,
  hint: null,
  blunder: null,
  viewedPly: null,
  inputEpoch: 0,
  problem: null,
  engineFailed: false,
};

export const useGame = create<GameState>(() => NO_GAME);

export function dropPendingInput(): void {
  useGame.setState(({ inputEpoch }) => ({ inputEpoch: inputEpoch + 1 }));
}

export const orientationOf = ({ homeSide, flipped }: GameState): Color =>
  flipped ? opposite(homeSide) : homeSide;
export const isOver = ({ live, record }: GameState): boolean => live && Boolean(record?.summary.outcome);

export function viewPly(viewedPly: number | null): void {
  useGame.setState({ viewedPly });
}

export function shownPly({ viewedPly, moves }: GameState): number {
  return viewedPly ?? moves.length;
}
