import { reviewMethods } from "../review/methods.js";
import { loadRules, parse } from "../rules/module.js";
import { analyze } from "./analysis.js";
import { clockMethods } from "./clock.js";
import { computerMethods } from "./computer.js";
import { moveMethods } from "./moves.js";
import { positionMethods } from "./position.js";
import { recordMethods } from "./record.js";
import { Session } from "./session.js";
import { treeMethods } from "./tree.js";
import type { Chess } from "./types.js";

export type { EngineInfo, EngineSettings, SearchClock } from "../search/types.js";
export { configureEngine, prepareEngine } from "./engine.js";
export { NAG_SIGNS } from "./nag-signs.js";
export { packGame, unpackGame } from "./packed-game.js";
export { readPgn, readPgnBatches } from "./read-pgn.js";
export type * from "./types.js";

/** A new, independent game at the standard start. Its methods need no `this`, so they can be passed around. */
export async function createChess(): Promise<Chess> {
  const session = new Session(await loadRules());
  const chess: Chess = {
    ...positionMethods(session),
    ...moveMethods(session),
    ...treeMethods(session),
    ...recordMethods(session),
    ...clockMethods(session),
    ...computerMethods(session),
    ...reviewMethods(
      () => chess,
      () => parse(session.game.searchRoot()),
    ),
    analyze: (options) => analyze(session, options),
    dispose: () => session.dispose(),
  };
  return chess;
}
