// What the app and the game server say to each other: one JSON message to each text frame of a WebSocket.
export * from "./events.ts";
export * from "./limits.ts";
export * from "./replies.ts";
export * from "./requests.ts";
export * from "./state.ts";
export { gameId, requestId, token } from "./values.ts";
export type { Color, Offer, Outcome, Start, TimeControl, Variant } from "./values.ts";
