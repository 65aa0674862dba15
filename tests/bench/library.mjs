// The library beside chessops and chess.js, through each one's public interface.
// By itself: node tests/bench/library.mjs [FILE.pgn]
import { readFileSync } from "node:fs";
import { Chess } from "chess.js";
import { parsePgn, startingPosition, walk } from "chessops/pgn";
import { parseSan } from "chessops/san";
import { createChess, readPgn } from "../../dist/lib/api/index.js";
import { randomGames } from "../bindings/random-games.mjs";

const FILE_BYTES = 4_000_000;
const GAMES_FOR_CALLS = 40;
const ROUNDS = 7;
const SQUARES = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));

/** The least time of several rounds, in which the two take turns so that both meet the same load on the machine. */
async function race(ours, theirs) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, measure] of [ours, theirs].entries())
      best[index] = Math.min(best[index], await measure());
  }
  return best;
}

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function readWithChessops(text) {
  for (const game of parsePgn(text)) {
    walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san }) => {
      position.play(parseSan(position, san));
    });
  }
}

async function generateFile() {
  let text = "";
  for await (const pgn of randomGames({ seed: 1 })) {
    text += `${pgn}\n`;
    if (text.length >= FILE_BYTES) return text;
  }
}

/** Each call is made in many positions, and never twice running with the same answer. */
async function measureCalls(pgns) {
  const [ours, theirs] = [await createChess(), new Chess()];
  const games = pgns.map((pgn) => (ours.loadPGN(pgn), ours.getHistory()));
  const positions = games.flat().filter((_, index) => index % 5 === 0);
  const boards = await Promise.all(
    positions.map(async ({ fen }) => {
      const board = await createChess();
      board.loadFEN(fen);
      const peer = new Chess(fen);
      return { board, peer, squares: SQUARES.filter((square) => peer.get(square)?.color === peer.turn()) };
    }),
  );
  const eachSquare = (ask) =>
    boards.forEach((entry) => entry.squares.forEach((square) => ask(entry, square)));
  async function playAll(reset, play) {
    for (const moves of games) {
      reset();
      for (const move of moves) await play(move);
    }
  }

  const contests = {
    getValidMoves: [
      boards.flatMap(({ squares }) => squares).length,
      () => eachSquare(({ board }, square) => board.getValidMoves(square)),
      () => eachSquare(({ peer }, square) => peer.moves({ square })),
    ],
    makeMove: [
      games.flat().length,
      () => playAll(ours.reset, ({ uci }) => ours.makeMove(uci)),
      () =>
        playAll(
          () => theirs.reset(),
          ({ from, to, promotion }) => theirs.move({ from, to, promotion }),
        ),
    ],
    getFEN: [
      boards.length,
      () => boards.forEach(({ board }) => board.getFEN()),
      () => boards.forEach(({ peer }) => peer.fen()),
    ],
    loadPGN: [
      pgns.length,
      () => pgns.forEach((pgn) => ours.loadPGN(pgn)),
      () => pgns.forEach((pgn) => theirs.loadPgn(pgn)),
    ],
  };
  const figures = {};
  for (const [name, [calls, jackdaw, peer]] of Object.entries(contests)) {
    const times = await race(
      () => timeOf(jackdaw),
      () => timeOf(peer),
    );
    figures[name] = compare(
      "µs a call",
      "chess.js",
      2,
      times.map((ms) => (ms * 1000) / calls),
    );
  }
  for (const game of [ours, ...boards.map(({ board }) => board)]) game.dispose();
  return figures;
}

function compare(unit, peerName, bar, [jackdaw, peer]) {
  const round = (value) => Number(value.toPrecision(3));
  return { unit, jackdaw: round(jackdaw), peerName, peer: round(peer), times: round(peer / jackdaw), bar };
}

/**
 * By name, `{ unit, jackdaw, peerName, peer, times, bar }`: `times` is how much faster Jackdaw is.
 * @param {string} [file] A PGN file for `readPgn`, in place of 4 MB of seeded random games.
 */
export async function measureLibrary(file) {
  const generated = await generateFile();
  const text = file ? readFileSync(file, "utf8") : generated;
  const times = await race(
    () => timeOf(() => readPgn(text)),
    () => timeOf(() => readWithChessops(text)),
  );
  const pgns = (await readPgn(generated)).slice(0, GAMES_FOR_CALLS).map(({ pgn }) => pgn);
  return { readPgn: compare("ms", "chessops", 10, times), ...(await measureCalls(pgns)) };
}

if (process.argv[1] === import.meta.filename) console.table(await measureLibrary(process.argv[2]));
