// `node tests/bench/scale.mjs FILE.pgn ENGINE...` compares the engines' scales of score. Each searches the same
// positions of the file's games, and the sizes of its scores are printed at the same quantiles.
import { readFileSync } from "node:fs";
import { createChess, readPgn } from "../../dist/lib/api/index.js";
import { parsePlayer } from "./players.mjs";
import { UciEngine } from "./uci-engine.mjs";

const POSITIONS = 900;
const PLIES_APART = 9;
const QUANTILES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98];

const [file, ...players] = process.argv.slice(2);
const chess = await createChess();
const fens = [];
for (const { pgn, plies } of await readPgn(readFileSync(file))) {
  if (fens.length >= POSITIONS || !chess.loadPGN(pgn)) continue;
  for (let ply = PLIES_APART; ply < plies - 1; ply += PLIES_APART) {
    chess.goToMove(ply);
    fens.push(chess.getFEN());
  }
}

const table = {};
for (const player of players) {
  const engine = await UciEngine.start(parsePlayer(player));
  const sizes = [];
  for (const fen of fens.slice(0, POSITIONS)) {
    const { score, mate } = await engine.search(`fen ${fen}`, "nodes 25000");
    if (Number.isNaN(mate)) sizes.push(Math.abs(score));
  }
  engine.close();
  sizes.sort((a, b) => a - b);
  table[player] = Object.fromEntries(
    QUANTILES.map((share) => [share, sizes[Math.floor(share * sizes.length)]]),
  );
}
console.table(table);
