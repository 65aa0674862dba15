import type { Setup, Square } from "jackdaw-chess";
import type { BoardEdit, Piece } from "../../board";
import { rowsOf } from "../../board/geometry";

/** What a tap does: "move", "erase", or a piece to place. */
export type Tool = string;

/** The squares as a `Setup` orders them. */
const SQUARES = rowsOf("white");

function pieceOn({ board }: Setup, square: Square): Piece {
  return board.flat()[SQUARES.flat().indexOf(square)] ?? "";
}

function put(setup: Setup, changes: Record<Square, Piece>): Setup {
  return {
    ...setup,
    board: SQUARES.map((row) => row.map((square) => changes[square] ?? pieceOn(setup, square))),
  };
}

/** Placing a piece on its like removes it. */
export function applyEdit(setup: Setup, edit: BoardEdit, tool: Tool): Setup {
  if (edit.type === "move") return put(setup, { [edit.from]: "", [edit.to]: pieceOn(setup, edit.from) });
  const places = edit.type === "tap" && tool !== "erase" && tool !== pieceOn(setup, edit.square);
  return put(setup, { [edit.square]: places ? tool : "" });
}

export const emptied = (setup: Setup): Setup => ({
  ...setup,
  board: SQUARES.map((row) => row.map(() => "")),
});

/** For the board to draw, whether it is legal or not. */
export const placementOf = ({ board }: Setup): string =>
  board.map((row) => row.map((piece) => piece || "1").join("")).join("/");
