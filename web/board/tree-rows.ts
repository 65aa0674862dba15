import type { Color } from "./types";

export interface TreeMove {
  id: number;
  /** The first continues the line; the others are its variations. */
  children: readonly number[];
  san: string;
  moveNumber: number;
  color: Color;
  commentBefore: string;
  comment: string;
  nags: readonly number[];
}

/** Every move by its id. The start, which is no move, is 0. */
export type Tree<Move extends TreeMove = TreeMove> = Readonly<Record<number, Move>>;

/** Moves that are written one after another. */
export interface TreeRow<Move> {
  /** 0 on the main line. */
  depth: number;
  moves: Move[];
}

/** A long row is cut, so that a change redraws little. Even, so that the cuts fall before the same side's move. */
const MAX_ROW_MOVES = 200;

/** Lays a tree out as a book does: a line breaks off for the alternatives to a move, and resumes after them. */
export function treeRows<Move extends TreeMove>(tree: Tree<Move>): TreeRow<Move>[] {
  const rows: TreeRow<Move>[] = [];
  const addLine = (first: readonly number[], depth: number) => {
    let row: TreeRow<Move> | null = null;
    let [id, ...alternatives] = first;
    for (let move; id !== undefined && (move = tree[id]); [id, ...alternatives] = move.children) {
      if (!row) rows.push((row = { depth, moves: [] }));
      row.moves.push(move);
      for (const alternative of alternatives) addLine([alternative], depth + 1);
      if (alternatives.length > 0 || row.moves.length === MAX_ROW_MOVES) row = null;
    }
  };
  addLine(tree[0]?.children ?? [], 0);
  return rows;
}
