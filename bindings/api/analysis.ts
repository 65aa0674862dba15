import { parse } from "../rules/module.js";
import type { SearchProgress } from "../search/types.js";
import { checkBoolean, checkObject } from "./arguments.js";
import { checkLimits, NULL_MOVE, SearchTask, type SearchLimits } from "./search-task.js";
import type { Session } from "./session.js";
import type { AnalysisLine, AnalyzeOptions } from "./types.js";

function describeLines(
  { game }: Session,
  { depth, nodes, elapsedMs, lines }: SearchProgress,
  threat: boolean,
): AnalysisLine[] {
  const before = threat ? [NULL_MOVE] : [];
  // Subtracting from zero never gives -0.
  const forWhite = (score: number | null) =>
    score === null || game.whiteToMove() !== threat ? score : 0 - score;
  return lines.map(({ moves, centipawns, mate }, index) => ({
    rank: index + 1,
    depth,
    nodes,
    elapsedMs,
    uci: moves,
    san: parse(game.preview([...before, ...moves].join(" ")))
      .slice(before.length)
      .map((move) => move.san),
    centipawns: forWhite(centipawns),
    mate: forWhite(mate),
  }));
}

async function* run(
  session: Session,
  limits: SearchLimits,
  threat: boolean,
  signal: AbortSignal | undefined,
) {
  if (parse(session.game.legalMoves()).length === 0 || (threat && session.game.checkSquare() !== "")) return;
  const task = new SearchTask(session, signal);
  const waiting: AnalysisLine[] = [];
  let wake = () => {};
  let reported = "";
  let finished = false;

  function report(progress: SearchProgress): void {
    // The result usually repeats the last progress.
    const content = JSON.stringify([progress.depth, progress.lines]);
    if (task.aborted || content === reported) return;
    reported = content;
    waiting.push(...describeLines(session, progress, threat));
    wake();
  }

  function finish(): void {
    finished = true;
    wake();
  }

  const search = task.search(limits, { purpose: "analysis", onProgress: report, pass: threat }, report);
  search.then(finish, finish);
  try {
    while (!task.aborted) {
      const line = waiting.shift();
      if (line) yield line;
      else if (finished) return await search;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  } catch (error) {
    if ((error as Error).name !== "AbortError") throw error;
  } finally {
    task.end();
  }
}

/** The search starts when the first line is asked for, and stops when the loop is left. */
export function analyze(session: Session, options: AnalyzeOptions = {}): AsyncIterable<AnalysisLine> {
  const { lines, ms, depth, threat = false, signal } = checkObject("The options", options);
  return run(session, checkLimits({ lines, ms, depth }), checkBoolean("threat", threat), signal);
}
