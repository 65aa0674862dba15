// `node tests/bench/tactics.mjs FILE LIMIT COUNT ENGINE...` gives solve rates, as in
// `wac.epd "movetime 100" 300 jackdaw stockfish-19-lite`. FILE is EPD with `bm` (moves, or `#N` for a mate), or
// a CSV of lichess puzzles. It takes COUNT positions, evenly spread.
import { readFileSync } from "node:fs";
import { createChess } from "../../dist/lib/api/index.js";
import { parsePlayer } from "./players.mjs";
import { UciEngine } from "./uci-engine.mjs";

const [file, limit, count, ...players] = process.argv.slice(2);
const chess = await createChess();

function readEpd(line) {
  const fen = line.split(" ").slice(0, 4).join(" ");
  const answers = / bm ([^;]+)/.exec(line)[1].trim().split(" ");
  if (!chess.loadFEN(fen)) return [];
  const position = `fen ${chess.getFEN()}`;
  if (answers[0].startsWith("#")) {
    return { position, isRight: ({ mate }) => Math.sign(mate) === Math.sign(answers[0].slice(1)) };
  }
  const moves = answers.map((san) => chess.previewMove(san)?.uci);
  return { position, isRight: ({ move }) => moves.includes(move) };
}

/** The first move is the opponent's. Any mate in one is right. */
function readPuzzle(line) {
  const [, fen, moves] = line.split(",");
  const [setup, answer] = moves.split(" ");
  return {
    position: `fen ${fen} moves ${setup}`,
    isRight: ({ move, mate }) => move === answer || mate === 1,
  };
}

const isCsv = file.endsWith(".csv");
const lines = readFileSync(file, "utf8")
  .trim()
  .split(/\r?\n/)
  .slice(isCsv ? 1 : 0);
const size = Math.min(Number(count), lines.length);
const chosen = Array.from({ length: size }, (_, index) => lines[Math.floor((index * lines.length) / size)]);
const problems = chosen.flatMap(isCsv ? readPuzzle : readEpd);

for (const player of players) {
  const engine = await UciEngine.start(parsePlayer(player));
  let solved = 0;
  for (const { position, isRight } of problems) {
    await engine.newGame();
    if (isRight(await engine.search(position, limit))) solved++;
  }
  engine.close();
  console.log(`${player}: ${solved} of ${problems.length}`);
}
