import { isWhite } from "./arguments.js";

type Side = Parameters<typeof isWhite>[0];

interface Endable {
  resign(white: boolean): unknown;
  agreeDraw(): unknown;
  flag(white: boolean): unknown;
}

/** The ways in which players end a game of either kind. `ended` tidies up and gives the outcome. */
export function endingMethods<Outcome>(session: { readonly game: Endable }, ended: () => Outcome) {
  return {
    resign(side: Side) {
      session.game.resign(isWhite(side));
      return ended();
    },
    agreeDraw() {
      session.game.agreeDraw();
      return ended();
    },
    flag(side: Side) {
      session.game.flag(isWhite(side));
      return ended();
    },
  };
}
