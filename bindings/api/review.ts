import { runTask } from "../search/client.js";
import type { SearchRoot } from "../search/tasks.js";
import { annotate } from "./annotate-review.js";
import { checkObject, mustBe } from "./arguments.js";
import { NULL_MOVE } from "./search-task.js";
import type { Chess, Review, ReviewedMove, Reviewing, ReviewOptions } from "./types.js";

async function judge(root: SearchRoot, move: string, isTheory: boolean, signal: AbortSignal | undefined) {
  const verdict = await runTask(
    { name: "judge", ...root, move, isTheory },
    { game: {}, purpose: "review", signal },
  );
  return { ply: root.moves.length + 1, ...verdict };
}

async function review(chess: Chess, { signal, onProgress }: ReviewOptions): Promise<Review> {
  const root = { startFen: chess.getStartFEN(), chess960: chess.isChess960() };
  const line = chess.getHistory().map(({ uci }) => uci);
  const unjudged = [...line.entries()].filter(([, uci]) => uci !== NULL_MOVE);
  const total = unjudged.length;
  const theoryPlies = await chess.getTheoryPlies();

  const judgeNext = () => {
    const [index, uci] = unjudged.shift() ?? [];
    if (index === undefined || uci === undefined) return undefined;
    const judging = judge({ ...root, moves: line.slice(0, index) }, uci, index < theoryPlies, signal);
    // It is awaited later, or never if an earlier one fails.
    judging.catch(() => undefined);
    return judging;
  };

  // One move is always waiting its turn, so that the worker neither idles nor goes back to analysis in between.
  const moves: ReviewedMove[] = [];
  const pending = [judgeNext(), judgeNext()];
  for (let judging = pending.shift(); judging; judging = pending.shift()) {
    moves.push(await judging);
    signal?.throwIfAborted();
    pending.push(judgeNext());
    onProgress?.({ moves: [...moves], total });
  }

  const summary = await runTask({ name: "summarise", moves }, { game: {}, purpose: "review", signal });
  return { format: 1, moves, ...summary };
}

/** The methods that judge moves. They copy what they need at once, so the game is free to change meanwhile. */
export function reviewMethods(game: () => Chess, searchRoot: () => SearchRoot): Reviewing {
  return {
    review: async (options = {}) => review(game(), checkObject("The options", options)),
    async judgeMove(move, options = {}) {
      if (typeof move !== "string") throw new TypeError(mustBe("The move", "a string", move));
      return judge(searchRoot(), move, false, checkObject("The options", options).signal);
    },
    annotate: (result) => annotate(game(), result),
  };
}
