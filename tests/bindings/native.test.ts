import chess from "jackdaw-chess/native";
import { beforeEach, expect, test } from "vitest";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

beforeEach(chess.reset);

test("shows the board from rank 8 down", () => {
  const board = chess.getBoard();
  expect(board.map((row) => row.length)).toEqual(Array(8).fill(8));
  expect(board[0]?.join("")).toBe("rnbqkbnr");
  expect([board[4]?.[4], board[7]?.[4]]).toEqual(["", "K"]);
  expect([chess.getTurn(), chess.getFEN()]).toEqual(["white", START]);
});

test("lists each destination once, and none for other squares", () => {
  chess.loadFEN("4k3/P7/8/8/8/8/3PPP2/3QK2R w K - 0 1");
  expect(chess.getValidMoves("a7")).toEqual(["a8"]);
  expect(chess.getValidMoves("e1")).toEqual(["f1", "g1"]);
  for (const square of ["e8", "e4", "", "z9", "a7a8"]) expect(chess.getValidMoves(square)).toEqual([]);
});

test("says what a move did", async () => {
  const results = [];
  for (const uci of ["e2e5", "Nf3", "e2e4", "f7f6", "d2d4", "g7g5", "d1h5"])
    results.push(await chess.makeMove(uci));
  expect(results).toEqual(["invalid", "invalid", "valid", "valid", "valid", "valid", "checkmate"]);
  expect([await chess.isCheckmate(true), await chess.isCheckmate(false)]).toEqual([false, true]);
  expect(await chess.getBestMove(false, 3)).toBe("");

  chess.loadFEN("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
  expect([await chess.makeMove("a7a8"), await chess.makeMove("a7a8q")]).toEqual(["invalid", "check"]);
});

test("steps through a game, and starts a new line before its end", async () => {
  chess.loadPGN("1. e4 e5 2. Nf3 *");
  expect(chess.goToMove(-1)).toBe(true);
  expect(chess.getFEN()).toBe(START);
  expect([chess.goToMove(2), chess.goToMove(3), chess.goToMove(-2), chess.goToMove(0)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
  await chess.makeMove("c7c5");
  expect(chess.goToMove(2)).toBe(false);
  expect(chess.getPGN()).toContain("1. e4 c5 (1... e5 2. Nf3) *");
});

test("finds a best move without playing it, for the side to move only", async () => {
  const fen = "6k1/8/6K1/8/8/8/8/R7 w - - 0 1";
  chess.loadFEN(fen);
  expect(await chess.getBestMove(true, 3)).toBe("a1a8");
  expect(chess.getFEN()).toBe(fen);
  await expect(chess.getBestMove(false, 3)).rejects.toThrow("not Black's turn");
});

test("counts seconds down to none", () => {
  const ticks = Array.from({ length: 601 }, () => chess.tick(true));
  expect(ticks.indexOf(false)).toBe(599);
  expect([ticks[600], chess.getWhiteTime(), chess.getBlackTime()]).toEqual([false, 0, 600]);
  chess.resetTimer();
  expect(chess.getWhiteTime()).toBe(600);
  chess.tick(false);
  chess.reset();
  expect(chess.getBlackTime()).toBe(600);
});
