import type {
  BookMove,
  Destinations,
  GameTree,
  Material,
  Move,
  NodeId,
  Opening,
  Outcome,
  PgnGame,
  PuzzleVerdict,
  SetupReport,
  Status,
  TreeNode,
} from "../api/types.js";
import type { SearchRequest } from "../search/types.js";

/** JSON text of a `T`. */
export type Json<T> = string & { readonly parsed: T };
/** Why a call failed, or `""` if it succeeded. */
export type Failure = string;
/** 0 for White, 1 for Black, -1 for neither. */
export type SideIndex = -1 | 0 | 1;

/** A C++ object, which lives until it is deleted. */
/** How a move is written. With `squares` it is UCI, but a needless promotion is passed over. */
export const SPELLINGS = { any: 0, uci: 1, squares: 2 } as const;
export type Spelling = (typeof SPELLINGS)[keyof typeof SPELLINGS];

export interface Handle {
  delete(): void;
}

export interface Loadable extends Handle {
  load(bytes: Uint8Array): Failure;
}

/** Node ids are not checked: ask `contains` first. */
interface TreeHandle {
  contains(id: NodeId): boolean;
  tree(): Json<GameTree>;
  node(id: NodeId): Json<TreeNode>;
  cursor(): NodeId;
  goTo(ply: number): void;
  goToNode(id: NodeId): void;
  forward(): boolean;
  back(): boolean;
  /** Each move is followed by a line end. */
  addLine(after: NodeId, moves: string): Json<NodeId[] | Failure>;
  promote(id: NodeId): void;
  makeMainLine(id: NodeId): void;
  remove(id: NodeId): void;
  setComment(id: NodeId, prose: string, before: boolean): void;
  setNags(id: NodeId, nags: Uint8Array): void;
  /** Without arguments, removes the command. */
  setCommand(id: NodeId, name: string, args: string): void;
  setClock(id: NodeId, ms: number): void;
  setScore(id: NodeId, value: number, isMate: boolean): void;
  beginEdit(): void;
  endEdit(): void;
  forgetEdits(): void;
  undoEdit(): boolean;
  redoEdit(): boolean;
  canUndoEdit(): boolean;
  canRedoEdit(): boolean;
}

export interface GameHandle extends Handle, TreeHandle {
  reset(): void;
  loadFen(fen: string): Failure;
  loadPgn(pgn: string, salvage: boolean): Json<[loaded: boolean, fault: Failure]>;
  loadPgnFromHere(pgn: string): Failure;
  loadChess960(number: number): void;
  play(move: string, spelling: Spelling): Failure;
  explore(move: string, spelling: Spelling): Failure;
  judge(move: string, spelling: Spelling): Json<PuzzleVerdict | Failure>;
  truncate(ply: number): void;
  takeBack(): void;
  rights(): Json<{ castling: string; enPassant: string | null }>;
  inspectSetup(fen: string): Json<SetupReport>;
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
  attackers(square: string, white: boolean): Json<string[]>;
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

export interface BookHandle extends Loadable {
  moves(game: GameHandle): Json<BookMove[]>;
  /** A UCI move, or `""`. */
  pick(game: GameHandle, level: number, seed: number): string;
}

export interface NamesHandle extends Loadable {
  opening(game: GameHandle): Json<Opening | null>;
  theoryPlies(game: GameHandle, book: BookHandle): number;
}

export interface PgnFileHandle extends Handle {
  /** `pgn` holds the game's offsets in the string. */
  readBatch(
    names: NamesHandle | null,
  ): Json<(Omit<PgnGame, "pgn"> & { pgn: [start: number, end: number] })[]>;
  countRemaining(most: number): number;
}

export interface RulesModule {
  Game: new () => GameHandle;
  Clock: new () => ClockHandle;
  Book: new () => BookHandle;
  Names: new () => NamesHandle;
  PgnFile: new (text: string) => PgnFileHandle;
  /** The line of the table of names for the position at the cursor. */
  makeNameLine(game: GameHandle, eco: string, name: string): string;
  looksLikeFen(text: string): boolean;
  levelRatings(): Json<number[]>;
}
