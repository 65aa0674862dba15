import { checkInteger, checkObject, textFailure } from "../api/arguments.js";
import { endingMethods } from "../api/endings.js";
import { setTag } from "../api/tags.js";
import { parse } from "../rules/module.js";
import type { ArcaneSession } from "./session.js";
import type { Arcane, ArcaneOutcome } from "./types.js";

const DEALS = 2 ** 32;
// The engine counts bytes. These keep a huge string from being copied into it.
const LONGEST_POSITION = 2 ** 12;
const LONGEST_GAME = 2 ** 21;

/** The methods that start, load, write and end a whole game. */
export function recordMethods(session: ArcaneSession) {
  function ended(): ArcaneOutcome {
    session.endSearch("The game has ended");
    return parse(session.game.outcome()) as ArcaneOutcome;
  }

  return {
    reset(options = {}) {
      const newest = session.rules.newestVersion();
      const { deal = Math.floor(Math.random() * DEALS), version = newest } = checkObject(
        "The options",
        options,
      );
      checkInteger("The deal", deal, 0, DEALS - 1);
      checkInteger("The card table's version", version, 1, newest);
      const failure = session.game.reset(String(deal), String(version));
      if (failure !== "") throw new RangeError(failure);
      session.clock.reset();
      session.change("");
    },
    getPosition: () => session.game.position(),
    loadPosition: (text) =>
      session.change(textFailure("The position", text, LONGEST_POSITION) || session.game.loadPosition(text)),
    getGame: () => session.game.text(),
    loadGame: (text) =>
      session.change(textFailure("The game", text, LONGEST_GAME) || session.game.loadGame(text)),
    getTags: () => parse(session.game.tags()),
    setTag: (name, value) => setTag(session.game, name, value),
    getOutcome: () => parse(session.game.outcome()),
    ...endingMethods(session, ended),
  } satisfies Partial<Arcane>;
}
