import * as v from "valibot";
import { byColor, color, gameId, outcome, start, time, timeControl, whole } from "./values.ts";

/** What the server makes of a game's events up to `seq`. */
export const gameState = v.object({
  seq: whole(1),
  updatedAt: time,
  start,
  control: v.nullable(timeControl),
  /** An aborted game has no outcome. */
  phase: v.picklist(["waiting", "playing", "finished", "aborted"]),
  /** The seat that Join would take. */
  freeSeat: v.nullable(color),
  /** Whether both have moved: the clocks run, and it is too late to abort. */
  underway: v.boolean(),
  turn: color,
  /** How many actions stand. */
  plies: whole(),
  /** A FEN, or Arcane's position text, which begins with one. */
  position: v.string(),
  /** The `running` side has `remainingMs - max(0, now - since)`. After an outage `since` can be in the future. */
  clock: v.nullable(v.object({ remainingMs: byColor(v.number()), running: v.nullable(color), since: time })),
  /** In a timed game, when the side to act is given the default draft. */
  draftUntil: v.nullable(time),
  /** Who has an offer standing. */
  offers: v.object({ draw: v.nullable(color), takeback: v.nullable(color), rematch: v.nullable(color) }),
  outcome: v.nullable(outcome),
  /** The rematch. The same tokens hold its seats, with colours swapped. */
  next: v.nullable(gameId),
});

export const seatPresence = v.object({
  here: v.boolean(),
  /** From when the opponent can claim, if the game is timed and underway. `null` while the player is here. */
  claimableAt: v.nullable(time),
  /** For a player who is not back after an outage: their clock stands until then, whatever the state says. */
  awaitedUntil: v.optional(time),
});

export type GameState = v.InferOutput<typeof gameState>;
export type SeatPresence = v.InferOutput<typeof seatPresence>;
