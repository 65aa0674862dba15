import { parse } from "../rules/module.js";
import type { RulesModule } from "../rules/types.js";
import { analyze } from "./analysis.js";
import { clockMethods } from "./clock.js";
import { computerMethods } from "./computer.js";
import { moveMethods } from "./moves.js";
import { positionMethods } from "./position.js";
import { recordMethods } from "./record.js";
import { reviewMethods } from "./review.js";
import { Session } from "./session.js";
import { treeMethods } from "./tree.js";
import type { Chess } from "./types.js";

export function newChess(rules: RulesModule): Chess {
  const session = new Session(rules);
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
