import type {
  Chess,
  Color,
  GameTree,
  Move,
  NodeId,
  Opening,
  ShapeColor,
  Square,
  Status,
} from "jackdaw-chess";
import { create } from "zustand";
import { offeredMoves } from "../../board";
import type { BoardPlay, OfferedMove } from "../../board";

export const TABS = ["moves", "review", "notes", "book"] as const;
export type Tab = (typeof TABS)[number];

/** All that a board draws of the position at a game's cursor. */
export interface View {
  fen: string;
  turn: Color;
  check: Square | null;
  lastMove: Move | null;
  status: Status;
  play: BoardPlay<OfferedMove>;
}

export function viewOf(chess: Chess): View {
  const turn = chess.getTurn();
  return {
    fen: chess.getFEN(),
    turn,
    check: chess.getCheckSquare(),
    lastMove: chess.getLastMove(),
    status: chess.getStatus(),
    play: { side: turn, moves: offeredMoves(chess.getDestinations(), turn) },
  };
}

/** What the analysis screen draws. */
export interface AnalysisState {
  /** `null` until a game has loaded. */
  view: View | null;
  problem: string | null;
  gameId: string;
  userSide: Color | null;
  fault: string;
  tags: Record<string, string>;
  /** Replaced by an edit, but not by a step. */
  tree: GameTree;
  /** The main line's nodes by ply. */
  mainLine: NodeId[];
  cursor: NodeId;
  canUndo: boolean;
  canRedo: boolean;
  opening: Opening | null;
  orientation: Color;
  tab: Tab;
  /** While it is set, a finger draws instead of moving. */
  pen: ShapeColor | null;
}

export const NO_ANALYSIS: AnalysisState = {
  view: null,
  problem: null,
  gameId: "",
  userSide: null,
  fault: "",
  tags: {},
  tree: {},
  mainLine: [],
  cursor: 0,
  canUndo: false,
  canRedo: false,
  opening: null,
  orientation: "white",
  tab: "moves",
  pen: null,
};

export const useAnalysis = create<AnalysisState>(() => NO_ANALYSIS);

export const currentNode = ({ tree, cursor }: AnalysisState) => tree[cursor];

export function showTab(tab: Tab): void {
  useAnalysis.setState({ tab, pen: null });
}

/** A node and its first children, to the end of the line. */
export function lineFrom(tree: GameTree, start: NodeId): NodeId[] {
  const line = [];
  for (let id: NodeId | undefined = start; id !== undefined; id = tree[id]?.children[0]) line.push(id);
  return line;
}

/** The nodes from the first move down to this one. */
export function lineTo(tree: GameTree, end: NodeId): NodeId[] {
  const line = [];
  for (let id = end; id !== 0; id = tree[id]?.parent ?? 0) line.push(id);
  return line.reverse();
}
