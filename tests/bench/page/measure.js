// Runs in the browser, through the public library.
import { configureEngine, createChess, prepareEngine } from "../../../dist/lib/api/index.js";

async function lastLine(fen, options) {
  const chess = await createChess();
  chess.loadFEN(fen);
  let last;
  for await (const line of chess.analyze(options)) last = line;
  chess.dispose();
  return last;
}

globalThis.measure = {
  async firstMoveMs(fen) {
    await createChess();
    const start = performance.now();
    await lastLine(fen, { depth: 6 });
    return performance.now() - start;
  },

  async search(fen, threads, options) {
    await configureEngine({ threads });
    const { nodes, elapsedMs } = await lastLine(fen, options);
    return { nodes, ms: elapsedMs };
  },

  /** From aborting a search until the worker has answered something else. */
  async stopMs(fen, afterMs) {
    await lastLine(fen, { signal: AbortSignal.timeout(afterMs) });
    const start = performance.now();
    await prepareEngine();
    return performance.now() - start;
  },
};
