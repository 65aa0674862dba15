import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createChess, readPgn } from "jackdaw-chess";
import { describe, expect, it, onTestFinished } from "vitest";

const FOOLS_MATE = "1. f3 e5 2. g4 {Oops.} Qh4# 0-1";

async function load(pgn) {
  const chess = await createChess();
  expect(chess.loadPGN(pgn)).toBe(true);
  return chess;
}

describe("review", () => {
  it("judges each move, reporting them as they come", async () => {
    const chess = await load(FOOLS_MATE);
    const seen = [];
    const review = await chess.review({ onProgress: ({ moves, total }) => seen.push([moves.length, total]) });
    expect(seen).toEqual([1, 2, 3, 4].map((done) => [done, 4]));
    expect(review.moves[2]).toMatchObject({
      ply: 3,
      san: "g4",
      label: "blunder",
      after: { centipawns: null, mate: -1 },
      reply: { san: ["Qh4#"] },
    });
    expect(review.moves[3].after.mate).toBe(0);
    // 1. f3 is on the edge of a mistake, and threads can tip it either way.
    expect(review.keyMoments.filter((ply) => ply > 1)).toEqual([3]);
    expect(review.white.counts.blunder).toBe(1);
    expect(review.black.accuracy).toBeGreaterThan(review.white.accuracy);
  });

  it("calls main-line theory book", async () => {
    const chess = await load("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 g6 6. Be3 Bg7 7. f3 O-O");
    expect(new Set((await chess.review()).moves.map(({ label }) => label))).toEqual(new Set(["book"]));
  });

  it("goes on while the game is changed and analysed", async () => {
    const chess = await load(FOOLS_MATE);
    const reviewing = chess.review();
    chess.reset();
    const controller = new AbortController();
    const analysis = (async () => {
      for await (const line of chess.analyze({ signal: controller.signal })) expect(line.san).not.toEqual([]);
    })();
    expect((await reviewing).moves.map(({ san }) => san)).toEqual(["f3", "e5", "g4", "Qh4#"]);
    controller.abort();
    await analysis;
  });

  it("can be cancelled", async () => {
    const chess = await load(FOOLS_MATE);
    const controller = new AbortController();
    const reviewing = chess.review({ signal: controller.signal, onProgress: () => controller.abort() });
    await expect(reviewing).rejects.toMatchObject({ name: "AbortError" });
  });

  it("takes an empty game, null moves and Chess960 castling", async () => {
    expect(await (await createChess()).review()).toMatchObject({ moves: [], white: { accuracy: null } });
    expect((await (await load("1. e4 -- 2. d4")).review()).moves.map(({ ply }) => ply)).toEqual([1, 3]);
    const chess960 = await load(
      '[Variant "Chess960"]\n[FEN "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq -"]\n1. O-O',
    );
    expect((await chess960.review()).moves[0]).toMatchObject({ uci: "b1h1", san: "O-O" });
  });

  it("judges a move without playing it, and refuses an illegal one", async () => {
    const chess = await load("1. f3 e5");
    expect(await chess.judgeMove("g2g4")).toMatchObject({ ply: 3, label: "blunder", isAcceptable: false });
    await expect(chess.judgeMove("Ke3")).rejects.toThrow("Ke3");
    expect(chess.getPly()).toBe(2);
  });

  it("annotates once, keeps the author's words, and refuses another game's review", async () => {
    const chess = await load(FOOLS_MATE);
    const review = await chess.review();
    chess.annotate(review);
    const pgn = chess.getPGN();
    expect(pgn.replace(/\s+/g, " ")).toMatch(
      /2\. g4 \$4 \{.*#-1.*Oops\. Blunder\. It allows mate in 1 with Qh4#\. \} \(2\. /,
    );
    chess.annotate(review);
    expect(chess.getPGN()).toBe(pgn);
    chess.loadPGN("1. f3 e6");
    expect(() => chess.annotate(review)).toThrow("differ at half-move 2");
  });
});

describe("jackdaw review", () => {
  function run(text, ...flags) {
    const folder = mkdtempSync(path.join(tmpdir(), "jackdaw-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = path.join(folder, "games.pgn");
    writeFileSync(file, text);
    return spawnSync(process.execPath, ["dist/lib/cli/main.js", "review", file, ...flags], {
      encoding: "utf8",
    });
  }

  it("writes annotated PGN for every game, with progress", async () => {
    const { status, stdout, stderr } = run(`${FOOLS_MATE}\n\n[White "Ann"]\n\n1. e4 *`);
    expect(status).toBe(0);
    expect((await readPgn(stdout)).map(({ plies }) => plies)).toEqual([4, 1]);
    expect(stdout).toContain("g4 $4");
    expect(stderr).toMatch(/Game 2 of 2, Ann - \?: accuracy [\d.]+% and -/);
  });

  it("reads standard input, and ends each game with an empty line", () => {
    const options = { input: "1. e4 *", encoding: "utf8" };
    const { stdout } = spawnSync(process.execPath, ["dist/lib/cli/main.js", "review", "-"], options);
    expect(stdout).toMatch(/1\. e4 \{.*\} \*\n\n$/);
  });

  it("names the cause, and writes nothing, for a file that is no PGN", () => {
    const { status, stdout, stderr } = run(Buffer.from(FOOLS_MATE, "utf16le"));
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/^jackdaw: .*save it as UTF-8\n$/);
  });

  it("reviews a broken game up to its fault, and keeps its text", () => {
    const { status, stdout, stderr } = run("1. e4 e5 2. Ke3 Nc6 *", "--json");
    expect(status).toBe(1);
    expect(stderr).toMatch(/games\.pgn:1:13: game 1: .*Ke3/);
    expect(JSON.parse(stdout)).toMatchObject([
      { pgn: "1. e4 e5 2. Ke3 Nc6 *\n", review: { moves: [{}, {}] } },
    ]);
  });
});
