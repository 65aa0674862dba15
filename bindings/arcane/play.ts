import { checkNumber, checkText, isWhite, mustBe, textFailure } from "../api/arguments.js";
import { parse } from "../rules/module.js";
import type { ArcaneSession } from "./session.js";
import type { Arcane } from "./types.js";

const LONGEST_ACTION = 256;

/** The methods that describe the position, play actions and step through them. */
export function playMethods(session: ArcaneSession) {
  const failureOf = (action: string) => textFailure("The action", action, LONGEST_ACTION);
  const moved = () => session.endSearch("The position has changed");

  return {
    getActions: () => parse(session.game.actions()),
    play: (action) => session.change(failureOf(action) || session.game.play(action)),
    preview: (action) => session.accept(failureOf(action) || parse(session.game.preview(action))),
    getTurn: () => session.game.turn(),
    getStatus: () => session.game.status(),
    getLastError: () => session.lastError,
    getSnapshot: () => parse(session.game.snapshot()),
    getRules: () => parse(session.game.rules()),
    getOffers: () => parse(session.game.offers()),
    getMoves: () => parse(session.game.moves()),
    getDestinations: () => parse(session.game.destinations(false)),
    getPremoveDestinations: () => parse(session.game.destinations(true)),
    getCasts(card) {
      if (card !== undefined && !session.rules.isCard(checkText("The card", card, LONGEST_ACTION))) {
        throw new RangeError(mustBe("The card", 'an id such as "freeze"', card));
      }
      return parse(session.game.casts(card ?? ""));
    },
    getDraftChoices: () => parse(session.game.drafts()),
    getLastAction: () => parse(session.game.lastAction()),
    getHistory: () => parse(session.game.history()),
    getLength: () => session.game.length(),
    getPly: () => session.game.cursor(),
    goTo(ply) {
      const { game } = session;
      if (!Number.isInteger(checkNumber("The ply", ply)) || ply < 0 || ply > game.length()) return false;
      if (ply !== game.cursor()) moved();
      game.goTo(ply);
      return true;
    },
    undo() {
      const length = session.game.length();
      if (length === 0) return false;
      session.game.truncate(length - 1);
      moved();
      return true;
    },
    takeback(side) {
      const removed = session.game.takeBack(isWhite(side));
      if (removed > 0) moved();
      return removed;
    },
  } satisfies Partial<Arcane>;
}
