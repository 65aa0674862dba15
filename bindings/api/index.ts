import { loadRules } from "../rules/module.js";
import { newChess } from "./chess.js";
import type { Chess } from "./types.js";

export { setAssetBase } from "../platform/assets.js";
export type { EngineInfo, EngineSettings, SearchClock } from "../search/types.js";
export { createArcane } from "./arcane.js";
export { decodeText } from "./decode-text.js";
export { configureEngine, prepareEngine } from "./engine.js";
export { getLevelRatings } from "./level-ratings.js";
export { NAG_SIGNS } from "./nag-signs.js";
export { packGame, unpackGame } from "./packed-game.js";
export { readPgn, readPgnBatches } from "./read-pgn.js";
export type * from "./types.js";

/** A new, independent game at the standard start. Its methods need no `this`, so they can be passed around. */
export async function createChess(): Promise<Chess> {
  return newChess(await loadRules());
}
