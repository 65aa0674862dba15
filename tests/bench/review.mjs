// `node tests/bench/review.mjs FILE.pgn` times the review of a file's first amateur games, and compares its
// blunders with those of Stockfish 19 lite, whose scores are computed once and kept in build/.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { configureEngine, createChess, readPgn } from "../../dist/lib/api/index.js";
import { parsePlayer } from "./players.mjs";
import { UciEngine } from "./uci-engine.mjs";

const GAMES = 30;
const AMATEUR_ELO = 2000;
const REFERENCE_NODES = 300_000;
const TIMED_PLIES = 80;
const [MISTAKE, BLUNDER] = [10, 15];
const CACHE = new URL("../../build/review-reference.json", import.meta.url);

const winPercent = (centipawns) =>
  100 / (1 + Math.exp(-0.00368208 * Math.min(Math.max(centipawns, -1000), 1000)));
const known = existsSync(CACHE) ? JSON.parse(readFileSync(CACHE, "utf8")) : {};

/** The points of winning chances that each move loses, in the peer's opinion. */
async function referenceLosses(peer, chess) {
  const moves = chess.getHistory();
  const replies = [];
  for (let ply = 0; ply <= moves.length; ply++) {
    const position = `fen ${chess.getStartFEN()} moves ${moves
      .slice(0, ply)
      .map(({ uci }) => uci)
      .join(" ")}`;
    replies.push((known[position] ??= await peer.search(position, `nodes ${REFERENCE_NODES}`)));
  }
  writeFileSync(CACHE, JSON.stringify(known));
  return moves.map(({ uci, checkmate }, ply) =>
    checkmate || uci === replies[ply].move
      ? 0
      : winPercent(replies[ply].score) - winPercent(-replies[ply + 1].score),
  );
}

const isAmateur = ({ tags, error }) => !error && tags.WhiteElo < AMATEUR_ELO && tags.BlackElo < AMATEUR_ELO;
const games = (await readPgn(readFileSync(process.argv[2]))).filter(isAmateur).slice(0, GAMES);
const peer = await UciEngine.start(parsePlayer("stockfish-19-lite"));
const chess = await createChess();
const references = [];
for (const { pgn } of games) references.push(chess.loadPGN(pgn) && (await referenceLosses(peer, chess)));
peer.close();

await configureEngine({ threads: 2 });
const losses = [];
const times = [];
for (const [index, { pgn }] of games.entries()) {
  chess.loadPGN(pgn);
  const start = performance.now();
  const elapsed = [];
  const review = await chess.review({ onProgress: () => elapsed.push(performance.now() - start) });
  losses.push(...review.moves.map(({ loss, ply }) => ({ ours: loss, theirs: references[index][ply - 1] })));
  times.push(elapsed);
}

function agreement(finder, checker) {
  const blunders = losses.filter((loss) => loss[finder] >= BLUNDER);
  const confirmed = blunders.filter((loss) => loss[checker] >= MISTAKE).length;
  return `${confirmed} of ${blunders.length} (${((100 * confirmed) / blunders.length).toFixed(1)}%)`;
}
const slowest = (ply) => Math.max(...times.flatMap((elapsed) => elapsed[ply - 1] ?? [])).toFixed(0);

console.log(`${games.length} games, ${losses.length} moves`);
console.log(`The peer's blunders that are a mistake or worse here: ${agreement("theirs", "ours")}`);
console.log(`Blunders here that are a mistake or worse to the peer: ${agreement("ours", "theirs")}`);
console.log(
  `Slowest first result: ${slowest(1)} ms. Slowest ${TIMED_PLIES} half-moves: ${slowest(TIMED_PLIES)} ms`,
);
