export type * from "./types/actions.js";
export type * from "./types/cards.js";
export type * from "./types/game.js";
export type * from "./types/snapshot.js";
