// The library and the command line on usual input and on ten and a hundred times as much, beside chess.js.
// Run by hand: node tests/bench/scaling.mjs
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Chess } from "chess.js";
import { createChess, readPgn } from "../../dist/lib/api/index.js";

const PROGRAM = path.join(import.meta.dirname, "../../dist/lib/cli/main.js");
const SCALES = [1, 10, 100];
const USUAL_PLIES = 80;
const ROUNDS = 3;
const SHUFFLE = ["g1f3", "g8f6", "f3g1", "f6g8"];
const GAME = `[Event "Club night"]\n\n1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7
8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 1-0\n\n`;

const chess = await createChess();
const movesOf = (scale) => Array.from({ length: USUAL_PLIES * scale }, (_, ply) => SHUFFLE[ply % 4]);

/** Loads a game that many times the usual length, and returns its PGN. */
function loadLong(scale) {
  chess.loadPGN(movesOf(scale).join(" "));
  return chess.getPGN();
}

/** Loads ten variations, each within the last, for each step of scale. */
function loadDeep(scale) {
  const depth = 10 * scale;
  const levels = Array.from({ length: depth }, (_, ply) => `(${SHUFFLE[ply % 4]} ${SHUFFLE[(ply + 1) % 4]}`);
  const pgn = `g1f3 ${levels.join(" ")}${")".repeat(depth)}`;
  if (!chess.loadPGN(pgn)) throw new Error(chess.getLastError());
  return pgn;
}

function peerWith(pgn) {
  const peer = new Chess();
  peer.loadPgn(pgn);
  return peer;
}

function runProgram(args, input) {
  const { status, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], { input, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
}

const folder = mkdtempSync(path.join(tmpdir(), "jackdaw-bench-"));
const bind = (work, input) => () => work(input);

/** Each takes a scale, prepares, and returns the work to time. */
const CASES = {
  "readPgn, 100 games": (scale) => bind(readPgn, GAME.repeat(100 * scale)),
  "loadPGN, 80 plies": (scale) => bind(chess.loadPGN, loadLong(scale)),
  "  chess.js loadPgn": (scale) => bind(peerWith, loadLong(scale)),
  getPGN: (scale) => (loadLong(scale), chess.getPGN),
  "  chess.js pgn": (scale) => bind((peer) => peer.pgn(), peerWith(loadLong(scale))),
  getHistory: (scale) => (loadLong(scale), chess.getHistory),
  "makeMove, every ply": (scale) => async () => {
    chess.reset();
    for (const move of movesOf(scale)) await chess.makeMove(move);
  },
  "  chess.js move": (scale) => () => {
    const peer = new Chess();
    for (const move of movesOf(scale)) peer.move({ from: move.slice(0, 2), to: move.slice(2) });
  },
  "goToMove, every ply": (scale) => (
    loadLong(scale),
    () => movesOf(scale).map((_, ply) => chess.goToMove(ply))
  ),
  "forward and getNode, every ply": (scale) => {
    loadLong(scale);
    return () => {
      for (chess.goToNode(0); chess.forward();) chess.getNode(chess.getCursor());
    };
  },
  "addLine at every ply, as one edit": (scale) => () => {
    loadLong(scale);
    const ids = movesOf(scale).map((_, ply) => ply);
    chess.groupEdits(() =>
      ids.forEach((id) => (chess.goToNode(id), chess.addLine(id, [id % 2 ? "a6" : "a3"]))),
    );
  },
  "loadPGN, 10 nested variations": (scale) => bind(chess.loadPGN, loadDeep(scale)),
  "getPGN of those": (scale) => (loadDeep(scale), chess.getPGN),
  "getTree of those": (scale) => (loadDeep(scale), chess.getTree),
  "jackdaw uci, 80 plies, depth 8": (scale) => () =>
    runProgram(["uci"], `position startpos moves ${movesOf(scale).join(" ")} e2e4\ngo depth 8\n`),
  "jackdaw review, 1 game": (scale) => {
    if (scale > 10) return undefined;
    const file = path.join(folder, "games.pgn");
    writeFileSync(file, GAME.repeat(scale));
    return () => runProgram(["review", file]);
  },
};

/** The least of a few rounds, or of one that is slow. */
async function timeOf(work) {
  let best = Infinity;
  for (let round = 0; round < ROUNDS && (round === 0 || best < 500); round++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return Number(best.toPrecision(2));
}

const figures = {};
for (const [name, prepare] of Object.entries(CASES)) {
  figures[name] = {};
  // The largest comes first, and warms the code for the others.
  for (const scale of SCALES.toReversed()) {
    const work = prepare(scale);
    if (work) figures[name][`ms at ${scale} times`] = await timeOf(work);
  }
}
rmSync(folder, { recursive: true });
console.table(
  figures,
  SCALES.map((scale) => `ms at ${scale} times`),
);
