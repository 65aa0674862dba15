import { checkObject } from "../api/arguments.js";
import { checkOpponent } from "../api/search-task.js";
import { Task } from "../api/task.js";
import { searchActions } from "./search/client.js";
import type { ArcaneSession } from "./session.js";
import type { Arcane } from "./types.js";

export function computerMethods(session: ArcaneSession) {
  return {
    async getBestAction(options = {}) {
      const limits = checkOpponent(checkObject("The options", options));
      if (session.game.isOver()) return "";
      const request = { ...limits, root: session.game.searchRoot() };
      const task = new Task(session, options.signal);
      try {
        return await task.whenReady(
          () => searchActions(request, { game: session, purpose: "move", signal: task.signal }),
          ({ lines }) => {
            const action = session.game.spellAction(Number(lines[0]?.moves[0]));
            if (action === "") throw new Error("The engine answered with an action that is not legal");
            return action;
          },
        );
      } finally {
        task.end();
      }
    },
  } satisfies Partial<Arcane>;
}
