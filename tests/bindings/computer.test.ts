import { createChess, type AnalysisLine, type Chess } from "jackdaw-chess";
import { beforeEach, describe, expect, test } from "vitest";

const MATE_IN_ONE = "r7/8/8/8/8/6k1/8/6K1 b - - 0 1";
const ENDLESS = { depth: 64, book: false };
const ABORTED = { name: "AbortError" };

let chess: Chess;
beforeEach(async () => {
  chess = await createChess();
  return chess.dispose;
});

describe("the book", () => {
  test("varies the first move, repeatably for a seed", async () => {
    const pick = async (seed: number) => (await chess.getComputerMove({ seed }))?.uci;
    const picks = [];
    for (let seed = 0; seed < 60; ++seed) picks.push(await pick(seed));
    expect(new Set(picks).size).toBeGreaterThan(1);
    expect((await chess.getBookMoves()).map((move) => move.uci)).toEqual(expect.arrayContaining(picks));
    expect(await pick(7)).toBe(picks[7]);
  });

  test("can be the user's own, which low levels leave sooner", async () => {
    // The start position's key, the move a2a4, and a weight of one.
    expect(chess.loadBook(Buffer.from("463b96181691fc9c" + "0218" + "0001" + "00000000", "hex"))).toBe(true);
    expect(chess.loadBook(new Uint8Array(5))).toBe(false);
    chess.loadPGN("1. Nf3 Nf6 2. Ng1 Ng8");
    const sans = async (level: number) => {
      const found = new Set();
      for (let seed = 0; seed < 8; ++seed) found.add((await chess.getComputerMove({ level, seed }))?.san);
      return [...found];
    };
    expect(await sans(2)).toEqual(["a4"]);
    expect(await sans(1)).not.toEqual(["a4"]);
  });
});

test("a hint, and a move after a null move", async () => {
  chess.loadPGN('[FEN "r7/8/8/8/8/6k1/8/6K1 w - - 0 1"] 1. --');
  expect(await chess.getHint({ ms: 200 })).toMatchObject({ san: "Ra1#", checkmate: true });
  chess.move("Ra1");
  expect([await chess.getHint(), await chess.getComputerMove()]).toEqual([null, null]);
});

test("the computer takes a draw only when it should", async () => {
  chess.loadFEN("3qk3/7p/8/8/8/8/7P/4K3 w - - 0 1");
  expect([await chess.acceptsDraw("white"), await chess.acceptsDraw("black")]).toEqual([true, false]);
});

describe("a pending search is void", () => {
  const changes: Record<string, () => unknown> = {
    move: () => chess.move("Nf3"),
    takeback: () => chess.takeback(),
    goToMove: () => chess.goToMove(0),
    loadFEN: () => chess.loadFEN(MATE_IN_ONE),
    loadPGN: () => chess.loadPGN("1. d4"),
    reset: () => chess.reset(),
    resign: () => chess.resign("white"),
    dispose: () => chess.dispose(),
    "a newer search": () => chess.getComputerMove({ depth: 1 }),
  };

  test.each(Object.keys(changes))("after %s", async (name) => {
    chess.loadPGN("1. e4 e5");
    const rejected = expect(chess.getComputerMove(ENDLESS)).rejects.toMatchObject(ABORTED);
    await new Promise((resolve) => setTimeout(resolve, 20));
    await changes[name]?.();
    await rejected;
  });

  test("even where the book has the move", async () => {
    const move = chess.getComputerMove();
    chess.move("e4");
    await expect(move).rejects.toMatchObject(ABORTED);
  });

  test("when its signal aborts, whatever the reason", async () => {
    const controller = new AbortController();
    const move = chess.getComputerMove({ ...ENDLESS, signal: controller.signal });
    controller.abort("bored");
    await expect(move).rejects.toMatchObject(ABORTED);
    await expect(chess.getHint({ signal: controller.signal })).rejects.toMatchObject(ABORTED);
  });

  test("but not after a refused move or load", async () => {
    const move = chess.getComputerMove({ depth: 4, book: false });
    chess.move("e5");
    chess.loadFEN("none");
    await expect(chess.getComputerMove({ level: 13 })).rejects.toThrow(RangeError);
    expect(chess.getLegalMoves()).toContain((await move)?.uci);
  });
});

describe("analyze", () => {
  test("gives ranked lines in SAN, scored for White", async () => {
    chess.loadFEN(MATE_IN_ONE);
    const latest: AnalysisLine[] = [];
    for await (const line of chess.analyze({ lines: 2, depth: 4 })) latest[line.rank - 1] = line;
    expect(latest).toMatchObject([{ uci: ["a8a1"], san: ["Ra1#"], mate: -1, centipawns: null }, { rank: 2 }]);
  });

  test("ends when the position changes", async () => {
    const ranks = [];
    for await (const line of chess.analyze()) {
      ranks.push(line.rank);
      chess.move("e4");
    }
    expect(ranks).toEqual([1]);
  });

  test("frees the engine for other games when the loop is left", async () => {
    for await (const line of chess.analyze()) if (line.depth > 2) break;
    const depths = [];
    for await (const line of (await createChess()).analyze({ depth: 2 })) depths.push(line.depth);
    expect(depths.at(-1)).toBe(2);
  });
});
