// The WebAssembly engine beside its peer, under Node.js, on one thread.
import { createChess } from "../../dist/lib/api/index.js";
import { parsePlayer } from "./players.mjs";
import { MIDDLEGAMES } from "./positions.mjs";
import { UciEngine } from "./uci-engine.mjs";

const NAMES = ["jackdaw", "stockfish-19-lite"];
const MOVE_MS = 1500;
const PERFT_DEPTH = 5;

/** Resolves to nodes a second as { search, perft }, each with Jackdaw's figure and then the peer's. */
export async function measureEngines() {
  const engines = await Promise.all(NAMES.map((name) => UciEngine.start(parsePlayer(name))));
  const chess = await createChess();
  const totals = () => NAMES.map(() => ({ nodes: 0, ms: 0 }));
  const [search, perft] = [totals(), totals()];
  const counters = [
    (fen) => chess.loadFEN(fen) && chess.perft(PERFT_DEPTH),
    async (fen) => {
      const lines = await engines[1].ask(`position fen ${fen}\ngo perft ${PERFT_DEPTH}`, "Nodes searched");
      return Number(/\d+/.exec(lines.at(-1))[0]);
    },
  ];

  // The engines take turns, so that a busy moment slows both. The first round only warms the compiler up.
  for (const [round, fen] of [MIDDLEGAMES[0], ...MIDDLEGAMES].entries()) {
    for (const [index, engine] of engines.entries()) {
      await engine.newGame();
      const { nodes, ms } = await engine.search(`fen ${fen}`, `movetime ${MOVE_MS}`);
      const start = performance.now();
      const leaves = await counters[index](fen);
      if (round === 0) continue;
      search[index].nodes += nodes;
      search[index].ms += ms;
      perft[index].nodes += leaves;
      perft[index].ms += performance.now() - start;
    }
  }
  for (const engine of engines) engine.close();
  if (perft[0].nodes !== perft[1].nodes) throw new Error("The two engines count different perft totals.");
  const rates = (sums) => sums.map(({ nodes, ms }) => (1000 * nodes) / ms);
  return { search: rates(search), perft: rates(perft) };
}
