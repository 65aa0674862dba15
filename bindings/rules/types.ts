import type { BookMove, Destinations, Material, Move, Outcome, PgnGame, Status } from "../api/types.js";
import type { SearchRequest } from "../search/types.js";

/** JSON text of a `T`. */
export type Json<T> = string & { readonly parsed: T };
/** Why a call failed, or `""` if it succeeded. */
export type Failure = string;
/** 0 for White, 1 for Black, -1 for neither. */
export type SideIndex = -1 | 0 | 1;

/** A C++ object, which lives until it is deleted. */
export interface Handle {
  delete(): void;
}

export interface GameHandle extends Handle {
  reset(): void;
  loadFen(fen: string): Failure;
  loadPgn(utf8: Uint8Array): Failure;
  loadChess960(number: number): void;
  playUci(uci: string): Failure;
  playSan(san: string): Failure;
  goTo(ply: number): boolean;
  truncate(ply: number): boolean;
  length(): number;
  ply(): number;
  whiteToMove(): boolean;
  isChess960(): boolean;
  fen(): string;
  startFen(): string;
  pgn(): string;
  status(): Status;
  board(): string;
  validMoves(square: string): Json<string[]>;
  legalMoves(): Json<string[]>;
  destinations(premoves: boolean): Json<Destinations>;
  lastMove(): Json<Move | null>;
  history(): Json<Move[]>;
  preview(uciMoves: string): Json<Move[]>;
  searchRoot(): Json<Pick<SearchRequest, "startFen" | "moves" | "chess960">>;
  material(): Json<Material>;
  checkSquare(): string;
  perft(depth: number): number;
  outcome(): Json<Outcome | null>;
  canWin(white: boolean): boolean;
  resign(white: boolean): void;
  flag(white: boolean): void;
  agreeDraw(): void;
  acceptsDraw(white: boolean, centipawns: number): boolean;
  tags(): Json<Record<string, string>>;
  setTag(name: string, value: string, keep: boolean): Failure;
}

export type SideTimes = [initial: number, increment: number, remaining: number];

export interface ClockHandle extends Handle {
  restore(...state: [...white: SideTimes, ...black: SideTimes, turn: SideIndex]): void;
  initial(white: boolean): number;
  increment(white: boolean): number;
  settled(white: boolean): number;
  remaining(white: boolean, now: number): number;
  turn(): SideIndex;
  running(): SideIndex;
  flagged(now: number): SideIndex;
  start(white: boolean, now: number): void;
  deduct(white: boolean, ms: number): boolean;
  reset(): void;
  press(now: number): boolean;
  pause(now: number): void;
  resume(now: number): void;
}

export interface BookHandle extends Handle {
  load(bytes: Uint8Array): Failure;
  moves(game: GameHandle): Json<BookMove[]>;
  /** A UCI move, or `""`. */
  pick(game: GameHandle, level: number, seed: number): string;
}

export interface PgnFileHandle extends Handle {
  /** `start` and `end` are the game's byte offsets. */
  readBatch(): Json<(Omit<PgnGame, "pgn"> & { start: number; end: number })[]>;
}

export interface RulesModule {
  Game: new () => GameHandle;
  Clock: new () => ClockHandle;
  Book: new () => BookHandle;
  PgnFile: new (utf8: Uint8Array) => PgnFileHandle;
  looksLikeFen(text: string): boolean;
}
