// The engine's running opinion of the position on the analysis board.
import type { AnalysisLine } from "jackdaw-chess";
import { useEffect, useSyncExternalStore } from "react";
import { create } from "zustand";
import { useSettings } from "../settings/store";
import { analysis } from "./open";
import { useAnalysis } from "./store";

/** Where it rests, to spare the battery, and where it does after "Go deeper". */
const LIMITS = { usual: { depth: 22, ms: 15_000 }, deeper: { ms: 300_000 } };
/** No search starts for a position that is only stepped through. */
const SETTLE_MS = 80;

interface LiveState {
  /** The position that `lines`, `threat` and `deeper` belong to. */
  fen: string;
  lines: AnalysisLine[];
  /** The best line last found, here or just before, so that the bar does not jump at every step. */
  latest: AnalysisLine | null;
  threat: boolean;
  deeper: boolean;
  phase: "searching" | "resting" | "failed";
  attempt: number;
}

const FRESH = { lines: [], threat: false, deeper: false, phase: "searching" } satisfies Partial<LiveState>;

export const useLive = create<LiveState>(() => ({ ...FRESH, fen: "", latest: null, attempt: 0 }));

useAnalysis.subscribe(({ view }) => {
  const fen = view?.fen ?? "";
  if (fen !== useLive.getState().fen) useLive.setState({ ...FRESH, fen, ...(!view && { latest: null }) });
});

export function toggleThreat(): void {
  if (!useAnalysis.getState().view?.check) useLive.setState(({ threat }) => ({ threat: !threat, lines: [] }));
}

export function searchAgain(deeper: boolean): void {
  useLive.setState(({ attempt }) => ({ attempt: attempt + 1, deeper }));
}

function take(line: AnalysisLine): void {
  const { lines, threat } = useLive.getState();
  // A search that has begun again shows nothing until it is as deep as it was.
  if (line.depth < (lines[0]?.depth ?? 0)) return;
  const next = Object.assign([...lines], { [line.rank - 1]: line });
  useLive.setState({ lines: next, ...(line.rank === 1 && !threat && { latest: line }) });
}

async function search(lines: number, signal: AbortSignal): Promise<void> {
  const { fen, threat, deeper } = useLive.getState();
  const isCurrent = () => !signal.aborted && useLive.getState().fen === fen;
  const limits = LIMITS[deeper ? "deeper" : "usual"];
  useLive.setState((state) => ({ phase: "searching", lines: state.lines.slice(0, lines) }));
  try {
    for await (const line of analysis()?.chess.analyze({ ...limits, lines, threat, signal }) ?? [])
      if (isCurrent()) take(line);
    if (isCurrent()) useLive.setState({ phase: "resting" });
  } catch (error) {
    console.error(error);
    if (isCurrent()) useLive.setState({ phase: "failed" });
  }
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}

/** Keeps the engine on the shown position, while it is switched on and the page is visible. */
export function useLiveAnalysis(): void {
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const { liveAnalysis, engineLines, threads, hashMb } = useSettings();
  const view = useAnalysis((state) => state.view);
  const threat = useLive((state) => state.threat);
  const attempt = useLive((state) => state.attempt);

  useEffect(() => {
    if (!view || hidden || !liveAnalysis) return;
    const searching = new AbortController();
    const timer = setTimeout(() => void search(engineLines, searching.signal), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      searching.abort();
    };
  }, [view, hidden, liveAnalysis, engineLines, threads, hashMb, threat, attempt]);
}
