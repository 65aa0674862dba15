import type { Color, Move, MoveInput, Square } from "./moves.js";

/** Names a node for as long as it is in the tree, through edits and their undoing. The start position is 0. */
export type NodeId = number;

export type ShapeColor = "green" | "red" | "blue" | "yellow";

export interface Arrow {
  from: Square;
  to: Square;
  color: ShapeColor;
}

export interface Circle {
  square: Square;
  color: ShapeColor;
}

/** From White's side. One of the two is `null`. */
export interface NodeEvaluation {
  centipawns: number | null;
  /** Moves until mate, negative when Black mates. */
  mate: number | null;
}

/** What a PGN says about a move, or at node 0 about the start. */
export interface Annotation {
  /** Plain text before the move, without `[%...]` commands; `""` if there is none. */
  commentBefore: string;
  /** Likewise after it. */
  comment: string;
  /** Annotation glyphs, 0 to 255, whose signs are in `NAG_SIGNS`. */
  nags: number[];
  /** `[%clk]`: the time that the mover had left. */
  clockMs: number | null;
  /** `[%eval]` */
  evaluation: NodeEvaluation | null;
  /** `[%cal]` */
  arrows: Arrow[];
  /** `[%csl]` */
  circles: Circle[];
}

export interface TreeNode extends Annotation {
  id: NodeId;
  /** `null` for node 0. */
  parent: NodeId | null;
  /** The first continues the line; the others are its variations. */
  children: NodeId[];
  /** How many half-moves lead here. */
  ply: number;
  /** `""` for node 0, `"--"` for a null move. */
  san: string;
  /** `""` for node 0, `"0000"` for a null move. */
  uci: string;
  /** Of the move that leads here. For node 0, both are those of the first move to be played. */
  moveNumber: number;
  color: Color;
  isMainLine: boolean;
}

/** Every node by its id, as plain data. */
export type GameTree = Record<NodeId, TreeNode>;

export interface PuzzleVerdict {
  /**
   * `"solution"` continues the cursor's line. `"alternative"` is a variation marked "!" or "!!", and `"mate"` any other
   * mate in one; both are right too.
   */
  verdict: "solution" | "alternative" | "mate" | "wrong";
  move: Move;
  /** The move's node, if the PGN has the move. */
  node: NodeId | null;
  /** That node's comments as plain text; for a wrong move without any, the first comment further down its line. */
  comment: string;
}

/**
 * The variation tree. A method given an id that is not in the tree throws a `RangeError`.
 *
 * Each edit, `setTag` included, can be undone. A load, `move`, `makeMove`, `undo` and `takeback` are not edits: they
 * forget what could be undone, as do `resign`, `agreeDraw` and `flag`.
 */
export interface Variations {
  /** The whole tree in one call. It changes with edits, not with the cursor, so stepping need not read it again. */
  getTree(): GameTree;
  getNode(id: NodeId): TreeNode;
  /** The node that the cursor stands on. */
  getCursor(): NodeId;
  /** Takes time in proportion to the distance. */
  goToNode(id: NodeId): void;
  /** Steps along the cursor's line; `false` at its end. */
  forward(): boolean;
  /** `false` at the start. */
  back(): boolean;

  /**
   * Plays a move at the cursor and leaves the main line alone: it follows the move if the tree has it, and else adds it
   * after the others. `"--"` is a null move. `null` if the move is not legal.
   */
  explore(move: MoveInput): Move | null;
  /**
   * Adds moves in SAN or UCI after a node, as `explore` would, as one edit. The cursor stays. Returns each move's node,
   * or `null`, having added nothing, if one is not legal.
   */
  addLine(after: NodeId, moves: readonly string[]): NodeId[] | null;
  /** Moves the variation that holds the node one place up among its alternatives. */
  promote(id: NodeId): void;
  makeMainLine(id: NodeId): void;
  /** Removes a move and all that follows it. A cursor that was there goes to the move before. */
  deleteNode(id: NodeId): void;
  /**
   * Replaces the parts that are given and keeps the rest, unknown `[%...]` commands too. `""`, `[]` and `null` clear a
   * part. Only a variation's first move keeps a comment before it in PGN; other moves' joins the previous move's.
   */
  setAnnotation(id: NodeId, annotation: Partial<Annotation>): void;

  /** Runs `edits`, and makes all that it does one step for `undoEdit`. */
  groupEdits(edits: () => void): void;
  /** Also puts the cursor back. `false` if there is nothing to undo. The last 200 edits are kept, fewer of a huge game. */
  undoEdit(): boolean;
  redoEdit(): boolean;
  canUndoEdit(): boolean;
  canRedoEdit(): boolean;

  /** Judges a move at the cursor against the tree as a puzzle's solution. It does not play it. `null` if it is not legal. */
  judgePuzzleMove(move: MoveInput): PuzzleVerdict | null;
}
