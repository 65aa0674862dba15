import * as v from "valibot";
import { MAX_GAMES_AT_ONCE } from "./limits.ts";
import { color, gameId, offer, requestId, time, timeControl, token, variant, whole } from "./values.ts";

const LONGEST_ACTION = 128;

export const command = v.variant("type", [
  /** Takes the free seat. A token that has a seat already keeps it. */
  v.object({ type: v.literal("join") }),
  v.object({
    type: v.literal("play"),
    action: v.pipe(v.string(), v.maxLength(LONGEST_ACTION)),
    /** How long the position was on the player's screen. The rest is lag, which a small quota pays for. */
    thoughtMs: v.optional(whole()),
  }),
  /** Offering a draw or rematch that the opponent has offered accepts it. */
  v.object({ type: v.literal("offer"), offer }),
  v.object({ type: v.literal("accept"), offer }),
  /** Declines the opponent's offer, or withdraws one's own. */
  v.object({ type: v.literal("decline"), offer }),
  v.object({ type: v.literal("resign") }),
  /** Until both have moved. It also cancels an invitation. */
  v.object({ type: v.literal("abort") }),
  v.object({ type: v.literal("claim"), result: v.picklist(["win", "draw"]) }),
]);

/** What an app sends. Each can be sent again without harm. */
export const request = v.variant("type", [
  /** One token makes one game. The server draws the Chess960 start, the deal and a random colour. */
  v.object({
    type: v.literal("create"),
    id: requestId,
    token,
    variant,
    control: v.nullable(timeControl),
    color: v.union([color, v.literal("random")]),
  }),
  /** Sends the events after `after`, and all later ones. It takes no seat; a seat's token shows that player as here. */
  v.object({
    type: v.literal("open"),
    id: requestId,
    game: gameId,
    after: whole(),
    token: v.optional(token),
  }),
  v.object({ type: v.literal("close"), game: gameId }),
  /** `seen` is the last event that the player had seen. If the game has since moved on, the command is stale. */
  v.object({ type: v.literal("act"), id: requestId, game: gameId, token, seen: whole(), command }),
  v.object({
    type: v.literal("list"),
    id: requestId,
    games: v.pipe(v.array(gameId), v.maxLength(MAX_GAMES_AT_ONCE)),
  }),
  v.object({ type: v.literal("ping"), sent: time }),
]);

export type Command = v.InferOutput<typeof command>;
export type Request = v.InferOutput<typeof request>;
