import type { GameState, Reply } from "../../../protocol/index.ts";
import type { Log } from "./ports.ts";

export type Update = Extract<Reply, { type: "update" }>;

export const isOver = ({ phase }: GameState): boolean => phase === "finished" || phase === "aborted";

/**
 * The log after an update, which may be late or repeated. `"gap"`: events before the update's are missing.
 * `"fork"`: it tells another story than the log, as after the server was restored from a backup.
 */
export function applyUpdate(log: Log | undefined, { events, state }: Update): Log | "gap" | "fork" {
  const known = log?.events ?? [];
  const forks = events.some(({ seq, at, type }) => {
    const ours = known[seq - 1];
    return ours && (ours.at !== at || ours.type !== type);
  });
  if (forks) return "fork";
  if (log && state.seq < known.length) return log;
  const fresh = events.filter(({ seq }) => seq > known.length);
  if (known.length + fresh.length !== state.seq) return "gap";
  return { format: 1, events: fresh.length > 0 ? [...known, ...fresh] : known, state };
}
