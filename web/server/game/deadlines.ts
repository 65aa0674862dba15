// What happens to a game by the passing of time alone.
import { DAY } from "../time.ts";
import type { Decision } from "./entry.ts";
import type { Game } from "./game.ts";

/** How long a game may lie untouched before it is aborted. */
export const IDLE_MS = { beforeBothMove: 7 * DAY, underway: 90 * DAY };
/** For a game that was aborted before both had moved. */
export const KEEP_UNPLAYED_MS = 7 * DAY;

export interface Outage {
  from: number;
  to: number;
}

/** When the game next needs attention: for a game that is over, when it is deleted. */
export function dueAt(game: Game, keepMs: number): number {
  if (game.isOver) return game.endedAt + (game.underway ? keepMs : Math.min(keepMs, KEEP_UNPLAYED_MS));
  return game.liveTiming?.deadline ?? game.updatedAt + IDLE_MS[game.underway ? "underway" : "beforeBothMove"];
}

/**
 * The next event that is owed by `now`. `outages` are in order of time. `lagMs` is that of an action which has
 * arrived; without one, an action may yet be on its way, so the whole quota is waited for.
 */
export function overdue(
  game: Game,
  now: number,
  outages: readonly Outage[],
  lagMs?: number,
): Decision | null {
  if (game.isOver) return null;
  const timing = game.liveTiming;
  if (!timing) return now >= dueAt(game, 0) ? { type: "aborted", by: null } : null;

  const outage = outages.find(({ to }) => timing.isHitBy(to));
  if (outage) return { type: "outage", from: outage.from, to: outage.to };

  const { rules } = game;
  const actedAt = now - (lagMs ?? timing.quota);
  const side = rules.clock.getFlagged(actedAt);
  if (side) return { type: "flagged", side };
  const draft = actedAt >= (timing.draftUntil ?? Infinity) && rules.draft();
  return draft ? { type: "played", by: rules.getTurn(), action: draft.defaultAction, lagMs: 0 } : null;
}
