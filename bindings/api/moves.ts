import { parse } from "../rules/module.js";
import { SPELLINGS, type Failure, type Spelling } from "../rules/types.js";
import { mustBe, rangeFailure, textFailure } from "./arguments.js";
import { promised } from "./position.js";
import type { Session } from "./session.js";
import type { Chess, MoveInput } from "./types.js";

export const LONGEST_MOVE = 64;

function squareFailure(name: string, square: string): Failure {
  return typeof square === "string" && square.length === 2
    ? ""
    : mustBe(name, 'a square such as "e4"', square);
}

function moveFailure(move: MoveInput): Failure {
  if (typeof move === "string") return textFailure("The move", move, LONGEST_MOVE);
  if (typeof move !== "object" || move === null) return mustBe("The move", "a string or { from, to }", move);
  return (
    squareFailure("from", move.from) ||
    squareFailure("to", move.to) ||
    textFailure("promotion", move.promotion ?? "", 1)
  );
}

/** As the rules module takes a move. */
function spell(move: MoveInput): [text: string, spelling: Spelling] {
  return typeof move === "string"
    ? [move, SPELLINGS.any]
    : [move.from + move.to + (move.promotion ?? ""), SPELLINGS.squares];
}

/** The methods that play, take back and list moves. */
export function moveMethods(session: Session) {
  const getLastMove = () => parse(session.game.lastMove());
  const played = (failure: Failure) => (session.change(failure) ? getLastMove() : null);

  function judgePuzzleMove(move: MoveInput) {
    return session.accept(moveFailure(move) || parse(session.game.judge(...spell(move))));
  }

  return {
    move: (move) => played(moveFailure(move) || session.game.play(...spell(move))),
    explore: (move) => played(moveFailure(move) || session.edit((game) => game.explore(...spell(move)))),
    previewMove: (move) => judgePuzzleMove(move)?.move ?? null,
    judgePuzzleMove,
    getLastMove,
    makeMove: (uci) =>
      promised(() => {
        const { game } = session;
        if (!session.change(textFailure("The move", uci, LONGEST_MOVE) || game.play(uci, SPELLINGS.uci)))
          return "invalid";
        if (game.checkSquare() === "") return "valid";
        return game.status() === "checkmate" ? "checkmate" : "check";
      }),
    undo() {
      const move = getLastMove();
      if (move) session.game.takeBack();
      session.change(move ? "" : "There is no move to take back");
      return move;
    },
    takeback(plies = 1) {
      const length = session.game.length();
      const failure =
        length === 0
          ? "There is no move to take back"
          : rangeFailure("The number of half-moves", plies, 1, length);
      if (failure === "") session.game.truncate(length - plies);
      return session.change(failure);
    },
    goToMove(index) {
      const { game } = session;
      if (!session.report(rangeFailure("The move's index", index, -1, game.length() - 1))) return false;
      session.step(() => game.goTo(index + 1));
      return true;
    },
    getHistory: () => parse(session.game.history()),
    getPly: () => session.game.ply(),
  } satisfies Partial<Chess>;
}
