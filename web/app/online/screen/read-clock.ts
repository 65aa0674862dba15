import type { GameState } from "../../../protocol/index.ts";
import type { ClockReading } from "../../game/store";
import type { Connection } from "../client/connection";

/** The least that a clock shows as more than nothing. */
const LAST_TICK_MS = 100;

export function readClock({ clock, outcome }: GameState, connection: Connection): ClockReading | null {
  if (!clock) return null;
  const { running, remainingMs } = clock;
  const since = connection.toLocal(clock.since);
  const at = Math.max(since, Date.now());
  return {
    running,
    at,
    remainingMs: running ? { ...remainingMs, [running]: remainingMs[running] - (at - since) } : remainingMs,
    // Only the server calls a flag: it may yet forgive lag or an outage.
    stopsAtMs: outcome ? 0 : LAST_TICK_MS,
  };
}
