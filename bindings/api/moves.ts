import { parse } from "../rules/module.js";
import type { Failure } from "../rules/types.js";
import { mustBe, rangeFailure, textFailure } from "./arguments.js";
import { promised } from "./position.js";
import type { Session } from "./session.js";
import type { Chess, MoveInput } from "./types.js";

const LONGEST_MOVE = 64;

function squareFailure(name: string, square: string): Failure {
  return typeof square === "string" && square.length === 2
    ? ""
    : mustBe(name, 'a square such as "e4"', square);
}

/** The methods that play, take back and step through moves. */
export function moveMethods(session: Session) {
  function play(move: MoveInput): Failure {
    const { game } = session;
    if (typeof move === "string") return textFailure("The move", move, LONGEST_MOVE) || game.playSan(move);
    if (typeof move !== "object" || move === null)
      return mustBe("The move", "a string or { from, to }", move);
    const { from, to } = move;
    const promotion = move.promotion ?? "";
    return (
      squareFailure("from", from) ||
      squareFailure("to", to) ||
      textFailure("promotion", promotion, 1) ||
      game.playUci(from + to + promotion)
    );
  }

  function truncate(ply: number): boolean {
    session.game.truncate(ply);
    return session.change("");
  }

  return {
    move: (move) => (session.change(play(move)) ? parse(session.game.lastMove()) : null),
    makeMove: (uci) =>
      promised(() => {
        const { game } = session;
        if (!session.change(textFailure("The move", uci, LONGEST_MOVE) || game.playUci(uci)))
          return "invalid";
        if (game.checkSquare() === "") return "valid";
        return game.status() === "checkmate" ? "checkmate" : "check";
      }),
    undo() {
      const move = parse(session.game.lastMove());
      if (move) truncate(session.game.ply() - 1);
      else session.report("There is no move to take back");
      return move;
    },
    takeback(plies = 1) {
      const length = session.game.length();
      const failure =
        length === 0
          ? "There is no move to take back"
          : rangeFailure("The number of half-moves", plies, 1, length);
      return session.report(failure) && truncate(length - plies);
    },
    goToMove(index) {
      const { game } = session;
      if (!session.report(rangeFailure("The move's index", index, -1, game.length() - 1))) return false;
      return index + 1 === game.ply() || (game.goTo(index + 1) && session.change(""));
    },
    getHistory: () => parse(session.game.history()),
    getPly: () => session.game.ply(),
  } satisfies Partial<Chess>;
}
