import { createChess, readPgn, type Chess } from "jackdaw-chess";
import { beforeEach, describe, expect, test } from "vitest";

let chess: Chess;
beforeEach(async () => {
  chess = await createChess();
  return chess.dispose;
});

describe("moves", () => {
  test("a move object tells all that a board needs", () => {
    chess.loadPGN("1. e4 a6 2. e5 d5");
    expect(chess.move({ from: "e5", to: "d6" })).toEqual({
      uci: "e5d6",
      san: "exd6",
      from: "e5",
      to: "d6",
      color: "white",
      piece: "p",
      captured: { piece: "p", square: "d5" },
      promotion: null,
      castling: null,
      check: false,
      checkmate: false,
      moveNumber: 3,
      fen: chess.getFEN(),
    });
    expect(chess.getMaterial()).toEqual({ captured: { white: ["p"], black: [] }, balance: 1 });
  });

  test.each(["O-O", "e1g1", "e1h1", { from: "e1", to: "h1" }])("castles by %j", (move) => {
    chess.loadFEN("5k2/8/8/8/8/8/8/4K2R w K - 0 1");
    expect(chess.move(move)).toMatchObject({
      uci: "e1g1",
      san: "O-O+",
      castling: { kingFrom: "e1", kingTo: "g1", rookFrom: "h1", rookTo: "f1" },
    });
    expect(chess.getCheckSquare()).toBe("f8");
  });

  test("destinations say which moves and premoves promote", () => {
    chess.loadFEN("4k3/P7/8/8/8/8/7p/K7 w - - 0 1");
    expect(chess.getDestinations().a7).toEqual([{ to: "a8", promotes: true }]);
    expect(chess.getPremoveDestinations().h2).toEqual(["g1", "h1"].map((to) => ({ to, promotes: true })));
    expect(chess.move({ from: "a", to: "1a", promotion: "2" as never })).toBeNull();
    expect(chess.move({ from: "a7", to: "a8", promotion: "n" })?.promotion).toBe("n");
    chess.reset();
    expect(chess.move({ from: "e2", to: "e4", promotion: "q" })?.uci).toBe("e2e4");
    expect(chess.move("e7e5q")).toBeNull();
  });

  test("undo works at the cursor and takeback at the end", () => {
    chess.loadPGN("1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0");
    chess.goToMove(0);
    expect([chess.takeback(6), chess.takeback(2)]).toEqual([false, true]);
    expect([chess.getPly(), chess.getOutcome()]).toEqual([3, null]);
    chess.goToMove(1);
    expect(chess.undo()?.san).toBe("e5");
    expect(chess.getHistory().map((move) => move.san)).toEqual(["e4"]);
  });

  test("games are independent", async () => {
    const other = await createChess();
    other.move("e4");
    other.dispose();
    other.dispose();
    expect(() => other.getFEN()).toThrow("disposed");
    expect(chess.perft(4)).toBe(197_281);
  });
});

test("a PGN with no FEN tag can start from the position at the cursor", () => {
  chess.loadFEN("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  expect(chess.loadPGNFromHere("1. Nf3")).toBe(false);
  expect(chess.getLastError()).toContain("Nf3");
  expect(chess.loadPGNFromHere("1. Ra8#")).toBe(true);
  expect(chess.getPGN()).toContain('[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]');
});

test("a Chess960 game survives its PGN", () => {
  expect(chess.loadChess960(518)).toBe(true);
  for (const san of ["e4", "e5", "Nf3", "Nf6", "Bc4", "Bc5"]) chess.move(san);
  expect(chess.move("O-O")?.uci).toBe("e1h1");
  const pgn = chess.getPGN();
  chess.reset();
  expect(chess.isChess960()).toBe(false);
  chess.loadPGN(pgn);
  expect([chess.isChess960(), chess.getPGN()]).toEqual([true, pgn]);
  chess.loadChess960(0);
  expect(chess.getStartFEN()).toBe("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
});

test("tags and the ending survive the PGN", () => {
  const name = '<b>"Žofie" \\ 棋士 🐦</b>';
  chess.setTag("White", name);
  chess.setTag("Opening", "none");
  chess.setTag("Opening", null);
  const outcome = { winner: "black", reason: "timeout", result: "0-1" };
  expect(chess.flag("white")).toEqual(outcome);
  expect(chess.agreeDraw()).toEqual(outcome);
  chess.loadPGN(chess.getPGN());
  expect(chess.getOutcome()).toEqual(outcome);
  expect(chess.getTags()).toMatchObject({ White: name, Result: "0-1", Termination: "time forfeit" });
  expect(chess.getTags()).not.toHaveProperty("Opening");
});

test("the clock runs on timestamps, and can be stored", async () => {
  const { clock } = chess;
  clock.setControl({ initialMs: 60_000, incrementMs: 2000 }, { initialMs: 30_000, incrementMs: 0 });
  clock.start("white", 1000);
  expect(clock.press(6000)).toBe(true);
  expect([clock.getRunning(), chess.getWhiteTime()]).toEqual(["black", 57]);

  const restored = (await createChess()).clock;
  restored.restore(structuredClone(clock.save(16_000)));
  expect([restored.getRunning(), restored.getRemainingMs("black", 1e9)]).toEqual([null, 20_000]);
  restored.resume(0);
  expect([restored.getFlagged(19_999), restored.getFlagged(20_000)]).toEqual([null, "black"]);
});

describe("readPgn", () => {
  test("gives every game, and the place of a fault", async () => {
    const games = await readPgn('[White "Žofie"]\n1. e4 Ke7 *\n\n[White "棋士"]\n1. d4 d5 1-0\n');
    expect(games[0]).toMatchObject({ plies: 1, error: { line: 2, column: 7 } });
    expect(games[1]).toEqual({
      tags: { White: "棋士", Result: "1-0" },
      plies: 2,
      id: "daa73ddf5508d410",
      finalFen: "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 0 2",
      pgn: '[White "棋士"]\n1. d4 d5 1-0',
    });
  });

  test.each(["utf8", "latin1"] as const)("decodes %s", async (encoding) => {
    const games = await readPgn(Buffer.from('[White "Réti"] 1. Nf3 *\n'.repeat(3000), encoding));
    expect(games.map((game) => game.tags.White)).toEqual(Array(3000).fill("Réti"));
  });
});

describe("bad input", () => {
  const values = [
    undefined,
    null,
    NaN,
    Infinity,
    -7,
    1.5,
    {},
    [],
    "x".repeat(100_000),
    Symbol(),
    1n,
  ] as never[];

  test.each(["loadFEN", "loadPGN", "loadChess960", "loadBook", "move", "goToMove"] as const)(
    "%s refuses it with a cause and changes nothing",
    (method) => {
      chess.loadPGN("1. e4 e5");
      const before = [chess.getPGN(), chess.getFEN()];
      for (const value of values) {
        expect(chess[method](value)).toBeFalsy();
        expect(chess.getLastError()).toMatch(/^.{10,200}$/);
      }
      expect([chess.getPGN(), chess.getFEN()]).toEqual(before);
    },
  );

  test("other methods throw, and change nothing", async () => {
    const { perft, tick, canWin, resign, flag, setTag, clock } = chess;
    const before = [chess.getPGN(), clock.save(0)];
    for (const value of values) {
      for (const method of [perft, tick, canWin, resign, flag, clock.setControl, clock.restore]) {
        expect(() => method(value)).toThrow(/must be/);
      }
      expect(() => setTag(value, "a")).toThrow(/tag's name/);
      expect(await chess.makeMove(value)).toBe("invalid");
      await expect(chess.getBestMove(true, value)).rejects.toThrow(/depth must be/);
    }
    expect(() => clock.start("white", NaN)).toThrow(RangeError);
    await expect(readPgn(5 as never)).rejects.toThrow(TypeError);
    expect([chess.getPGN(), clock.save(0)]).toEqual(before);
  });
});

test("lists move objects, and the attackers of a square", async () => {
  const chess = await createChess();
  chess.loadFEN("k7/8/8/8/8/8/r7/KN6 w - - 0 1");
  expect(chess.getMoves().map(({ san }) => san)).toEqual(["Kxa2"]);
  expect([chess.getAttackers("a3", "white"), chess.getAttackers("a3", "black")]).toEqual([["b1"], ["a2"]]);
});
