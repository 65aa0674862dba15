import type { ClockReading } from "../../game/store";
import type { Connection } from "../client/connection";
import type { KnownGame } from "../games";

/** The least that a clock shows as more than nothing. */
const LAST_TICK_MS = 100;

export function readClock({ state, presence }: KnownGame, connection: Connection): ClockReading | null {
  const { clock, outcome } = state;
  if (!clock) return null;
  const { running, remainingMs } = clock;
  const awaitedUntil = running && presence?.[running].awaitedUntil;
  const since = connection.toLocal(Math.max(clock.since, awaitedUntil ?? 0));
  const at = Math.max(since, Date.now());
  return {
    running,
    at,
    remainingMs: running ? { ...remainingMs, [running]: remainingMs[running] - (at - since) } : remainingMs,
    // Only the server calls a flag: it may yet forgive lag or an outage.
    stopsAtMs: outcome ? 0 : LAST_TICK_MS,
  };
}
