import { deflateSync } from "node:zlib";
import { Chess as ChessJs } from "chess.js";
import { parseComment, parsePgn } from "chessops/pgn";
import { createChess, packGame, readPgn, readPgnBatches, unpackGame } from "jackdaw-chess";
import { describe, expect, test } from "vitest";
import { randomGames } from "./random-games.mjs";

test("random annotated games read back the same, and chess.js and chessops read them", async () => {
  const chess = await createChess();
  let left = 60;
  for await (const pgn of randomGames({ seed: 7, annotated: true })) {
    expect(chess.loadPGN(pgn)).toBe(true);
    expect(chess.getPGN()).toBe(pgn);
    const nodes = Object.values(chess.getTree()).filter((node) => node.isMainLine && node.ply > 0);

    const peer = new ChessJs();
    peer.loadPgn(pgn);
    expect(peer.history()).toEqual(nodes.map((node) => node.san));

    const read = [...parsePgn(pgn)[0]!.moves.mainline()].map(({ san, nags = [], comments = [] }) => {
      const { text, clock, shapes } = parseComment(comments.join(" "));
      return [san, nags, text, clock === undefined ? null : Math.round(clock * 1000), shapes.length];
    });
    expect(read).toEqual(
      nodes.map((node) => [node.san, node.nags, node.comment, node.clockMs, node.arrows.length]),
    );
    if (--left === 0) break;
  }
});

test("a broken game says where and why, and opens up to the fault", async () => {
  const [, broken] = await readPgn("\ufeff1. d4 *\n1. e4 e5 2. Ke3 *", { openings: true });
  expect(broken).toMatchObject({
    error: { game: 2, line: 2, column: 13, text: "Ke3", message: '"Ke3" is not a legal move for White' },
    opening: { eco: "C20" },
  });
  const chess = await createChess();
  expect([chess.loadPGN(broken!.pgn), chess.getPly()]).toEqual([false, 0]);
  expect([chess.salvagePGN(broken!.pgn), chess.getPly()]).toEqual([true, 2]);
  expect(chess.getLastError()).toContain("Ke3");
  expect([chess.salvagePGN(" "), chess.getPly()]).toEqual([false, 2]);
});

describe("a large file", () => {
  const file = "1. e4 e5 *\n".repeat(5000);

  test("comes in batches, with progress", async () => {
    const batches = [];
    for await (const batch of readPgnBatches(file)) batches.push(batch);
    expect(batches.flatMap(({ games }) => games)).toHaveLength(5000);
    expect(batches[0]!.progress).toBeLessThan(0.5);
    expect(batches.at(-1)!.progress).toBeCloseTo(1);
  });

  test("can be cancelled", async () => {
    const controller = new AbortController();
    const batches = readPgnBatches(file, { signal: controller.signal });
    await batches.next();
    controller.abort();
    await expect(batches.next()).rejects.toMatchObject({ name: "AbortError" });
  });

  test("of too many games is refused before its first batch", async () => {
    await expect(readPgnBatches("* ".repeat(1_000_001)).next()).rejects.toThrow("1000000 games");
  });
});

describe("a packed game", () => {
  const pgn = '[White "Žofie"]\n\n1. e4 { 棋 } (1. d4 $1) *\n';

  test("is safe in a URL and loses nothing", async () => {
    const packed = await packGame(pgn);
    expect(packed).toMatch(/^1[\w-]+$/);
    expect(await unpackGame(packed)).toBe(pgn);
  });

  test("is refused if it is cut short, of another version or too large", async () => {
    const packed = await packGame(pgn);
    await expect(unpackGame(packed.slice(0, -8))).rejects.toThrow("cut short");
    await expect(unpackGame(`2${packed.slice(1)}`)).rejects.toThrow("newer version");
    await expect(unpackGame(`1${deflateSync(Buffer.alloc(9e6)).toString("base64url")}`)).rejects.toThrow(
      "8 MB",
    );
  });
});
