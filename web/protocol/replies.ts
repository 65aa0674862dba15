import * as v from "valibot";
import { gameEvent } from "./events.ts";
import { gameState, seatPresence } from "./state.ts";
import { byColor, color, gameId, requestId, time, whole } from "./values.ts";

export const refusalCode = v.picklist([
  /** The store is full or unreachable, or the server is stopping. */
  "unavailable",
  "too-fast",
  "malformed",
  /** Too many games or offers. */
  "limit",
  "no-game",
  "no-seat",
  "seats-taken",
  "not-your-turn",
  "illegal",
  /** It crossed with something else, which won. */
  "stale",
  "game-over",
  /** It does not fit the game as it stands, such as accepting an offer that nobody made. */
  "not-now",
]);

export type RefusalCode = v.InferOutput<typeof refusalCode>;

/** Whether to send the same request again after a pause. Any other refusal is final. */
export const isTemporary = (code: RefusalCode): boolean => code === "unavailable" || code === "too-fast";

/** What the server sends. */
export const reply = v.variant("type", [
  v.object({ type: v.literal("welcome"), now: time }),
  /** In place of the welcome, and then the socket closes. Its shape never changes. */
  v.object({ type: v.literal("incompatible"), protocol: whole() }),
  /** Answers `create`, `open` and `act`, once it is stored. For `act`, `seq` is the event that it made. */
  v.object({ type: v.literal("done"), id: requestId, game: gameId, seq: whole(1), seat: v.nullable(color) }),
  /** `id` is `null` if the message had none that could be read. */
  v.object({ type: v.literal("refused"), id: v.nullable(requestId), code: refusalCode, message: v.string() }),
  /** Events in order, and the state after them. With `reset`, they replace all that the app had. */
  v.object({
    type: v.literal("update"),
    game: gameId,
    events: v.array(gameEvent),
    state: gameState,
    reset: v.optional(v.literal(true)),
  }),
  v.object({ type: v.literal("presence"), game: gameId, seats: byColor(seatPresence) }),
  /** `state` is `null` for a game that the server does not have. */
  v.object({
    type: v.literal("listed"),
    id: requestId,
    games: v.array(v.object({ game: gameId, state: v.nullable(gameState) })),
  }),
  /** `open` has the last event and the presence of each game that is open, so that a lost update shows. */
  v.object({
    type: v.literal("pong"),
    sent: v.number(),
    now: time,
    open: v.array(v.object({ game: gameId, seq: whole(1), seats: byColor(seatPresence) })),
  }),
]);

export type Reply = v.InferOutput<typeof reply>;
