import * as v from "valibot";
import { color, gameId, offer, requestId, start, time, timeControl, whole } from "./values.ts";

const event = <Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  v.object({
    type: v.literal(type),
    /** Counts from 1, with no gaps. */
    seq: whole(1),
    at: time,
    /** The request that caused it. The server's own events have none. */
    request: v.optional(requestId),
    ...entries,
  });

/** A game is the list of these. */
export const gameEvent = v.variant("type", [
  /** `by` is `null` in a rematch, where both seats are taken from the start. */
  event("created", { by: v.nullable(color), start, control: v.nullable(timeControl) }),
  event("joined", { by: color }),
  /** A move in UCI, or an Arcane action. With no `request`, it is the default of a draft that ran out of time. */
  event("played", { by: color, action: v.string(), lagMs: whole() }),
  event("offered", { by: color, offer }),
  /** By the side that made the offer, it is a withdrawal. */
  event("declined", { by: color, offer }),
  /** The game's first `keep` actions remain. */
  event("took-back", { by: color, keep: whole() }),
  event("drew", { by: color }),
  event("resigned", { by: color }),
  event("claimed", { by: color, result: v.picklist(["win", "draw"]) }),
  event("flagged", { side: color }),
  /** `by` is `null` if the game was left untouched for too long. */
  event("aborted", { by: v.nullable(color) }),
  event("rematched", { by: color, next: gameId }),
  /** The server was down, so the clock and any draft stood still. */
  event("outage", { from: time, to: time }),
]);

export type GameEvent = v.InferOutput<typeof gameEvent>;

/** The actions that stand after these events, takebacks applied. */
export function actionsOf(events: readonly GameEvent[]): string[] {
  const actions: string[] = [];
  for (const each of events) {
    if (each.type === "played") actions.push(each.action);
    else if (each.type === "took-back") actions.length = each.keep;
  }
  return actions;
}
