import { createChess, type Chess } from "jackdaw-chess";
import { describe, expect, test } from "vitest";

async function gameOf(pgn: string): Promise<Chess> {
  const chess = await createChess();
  expect(chess.loadPGN(pgn)).toBe(true);
  return chess;
}

const movetext = (chess: Chess) => chess.getPGN().split("\n\n")[1]?.replaceAll("\n", " ").trim();
const idOf = (chess: Chess, san: string) =>
  Object.values(chess.getTree()).find((node) => node.san === san)!.id;

test("the tree is plain data, with the commands taken out of its comments", async () => {
  const chess = await gameOf(
    "1. e4 ({Or} 1. d4! {[%clk 0:01:30.5] <b> [%eval #-2] [%cal Re2e4] [%csl Yd4]}) e5 *",
  );
  const tree = chess.getTree();
  expect(tree[0]).toMatchObject({ parent: null, san: "", ply: 0, isMainLine: true });
  expect(tree[tree[0]!.children[1]!]).toEqual({
    id: idOf(chess, "d4"),
    parent: 0,
    children: [],
    ply: 1,
    san: "d4",
    uci: "d2d4",
    moveNumber: 1,
    color: "white",
    isMainLine: false,
    commentBefore: "Or",
    comment: "<b>",
    nags: [1],
    clockMs: 90_500,
    evaluation: { centipawns: null, mate: -2 },
    arrows: [{ from: "e2", to: "e4", color: "red" }],
    circles: [{ square: "d4", color: "yellow" }],
  });
  for (const node of Object.values(tree)) expect(chess.getNode(node.id)).toEqual(node);
});

test("the cursor goes into variations, and the main line's methods keep their meaning", async () => {
  const chess = await gameOf("1. e4 (1. d4 d5) e5 2. Nf3 1-0");
  chess.goToNode(idOf(chess, "d4"));
  expect([chess.forward(), chess.forward(), chess.getLastMove()?.san]).toEqual([true, false, "d5"]);
  for (const pass of ["--", "0000", " –– "]) {
    expect([chess.previewMove(pass), chess.move(pass)]).toEqual([null, null]);
    expect(chess.getLastError()).toBe("A player cannot pass");
  }
  expect(chess.explore("--")?.uci).toBe("0000");
  expect(movetext(chess)).toBe("1. e4 (1. d4 d5 2. --) 1... e5 2. Nf3 1-0");
  expect(chess.undo()?.san).toBe("--");
  expect(chess.getHistory()).toHaveLength(3);
  expect([chess.goToMove(1), chess.getLastMove()?.san]).toEqual([true, "e5"]);
  expect([chess.back(), chess.back(), chess.back()]).toEqual([true, true, false]);
});

describe("edits", () => {
  test("replace only the parts given", async () => {
    const chess = await gameOf("1. e4 $1 {[%emt 0:00:02] [%eval 0.2] old} *");
    chess.setAnnotation(chess.getCursor(), { comment: "new", evaluation: null, clockMs: 61_000 });
    expect(movetext(chess)).toBe("1. e4 $1 { [%clk 0:01:01] [%emt 0:00:02] new } *");
  });

  test("are undone one at a time or as a group, with ids and cursor as they were", async () => {
    const chess = await gameOf("1. e4 e5 *");
    const [tree, cursor] = [chess.getTree(), chess.getCursor()];
    chess.groupEdits(() => {
      chess.makeMainLine(chess.addLine(0, ["d4", "g8f6"])![1]!);
      chess.deleteNode(idOf(chess, "e4"));
    });
    chess.setTag("White", "Me");
    expect([movetext(chess), chess.getCursor()]).toEqual(["1. d4 Nf6 *", 0]);
    expect([chess.undoEdit(), chess.undoEdit(), chess.undoEdit()]).toEqual([true, true, false]);
    expect([chess.getTree(), chess.getCursor()]).toEqual([tree, cursor]);
    expect([chess.redoEdit(), chess.canRedoEdit(), movetext(chess)]).toEqual([true, true, "1. d4 Nf6 *"]);
    chess.move("c4");
    expect([chess.canUndoEdit(), chess.canRedoEdit()]).toEqual([false, false]);
  });

  test("that are refused or idle leave nothing to undo", async () => {
    const chess = await gameOf("1. e4 e5 *");
    const pgn = chess.getPGN();
    expect([chess.addLine(0, ["d4", "d4"]), chess.getLastError()]).toEqual([
      null,
      expect.stringContaining("d4"),
    ]);
    expect(chess.addLine(0, ["e4"])).toEqual([idOf(chess, "e4")]);
    const circles = [{ square: "z9", color: "red" as const }];
    expect(() => chess.setAnnotation(1, { comment: "kept out", circles })).toThrow(/z9/);
    expect(() => chess.setAnnotation(1, { nags: [256] })).toThrow(RangeError);
    expect(() => chess.goToNode(99)).toThrow("The tree has no node 99");
    expect(() => chess.deleteNode(0)).toThrow(RangeError);
    expect([chess.getPGN(), chess.canUndoEdit()]).toEqual([pgn, false]);
  });
});

test("a puzzle's move is judged and not played", async () => {
  const chess = await gameOf("1. e4 (1. f3 {Weak}) *");
  chess.goToNode(0);
  expect(chess.judgePuzzleMove({ from: "f2", to: "f3" })).toMatchObject({
    verdict: "wrong",
    comment: "Weak",
  });
  expect(chess.judgePuzzleMove("e4")).toMatchObject({ verdict: "solution", move: { uci: "e2e4" } });
  expect([chess.judgePuzzleMove("e5"), chess.getPly()]).toEqual([null, 0]);
});

test("a setup is explained, and keeps only the rights that it can have", async () => {
  const chess = await gameOf("1. e4 a6 2. e5 d5 *");
  const board = chess.getBoard();
  board[7]![0] = "";
  expect(chess.inspectSetup({ board, turn: "white", castling: "KQq", enPassant: "d6" })).toEqual({
    error: null,
    fen: "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/1NBQKBNR w Kq d6 0 1",
    castling: "Kkq",
    enPassant: ["d6"],
  });
  board[7]![4] = "";
  expect(chess.inspectSetup({ board, turn: "white" })).toMatchObject({
    error: "White has no king",
    fen: null,
    castling: "kq",
  });
});

test("an opening is named by position, and theory ends where names and book do", async () => {
  const chess = await gameOf("1. Nf3 Nc6 2. e4 e5 3. Bb5 Rb8 4. Rg1 *");
  expect(await chess.getOpening()).toEqual({ eco: "C60", name: "Ruy Lopez" });
  expect(await chess.getTheoryPlies()).toBe(5);
  chess.goToNode(0);
  expect(await chess.getOpening()).toBeNull();
});

test("the threat is the other side's best move, scored for White", async () => {
  const chess = await gameOf("1. e4 e5 2. Bc4 Nc6 3. Qh5 *");
  const lines = [];
  for await (const line of chess.analyze({ threat: true, depth: 4 })) lines.push(line);
  expect(lines.at(-1)).toMatchObject({ san: ["Qxf7#"], mate: 1 });
});
