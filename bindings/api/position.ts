import { parse } from "../rules/module.js";
import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkSquare,
  checkText,
  isWhite,
} from "./arguments.js";
import type { Session } from "./session.js";
import type { Chess, Setup } from "./types.js";

const MAX_PERFT_DEPTH = 15;

/** Runs `work` at once, and turns what it throws into a rejection. */
export function promised<T>(work: () => T): Promise<T> {
  return new Promise((resolve) => resolve(work()));
}

/** A FEN that writes each empty square as a 1. */
function spellSetup(setup: Setup): string {
  const { board, turn, castling = "", enPassant } = checkObject("The setup", setup);
  const spellRow = (row: string[]) =>
    checkArray("A row", row).map((piece) => checkText("A piece", piece, 1) || "1");
  return [
    checkArray("The board", board)
      .map((row) => spellRow(row).join(""))
      .join("/"),
    isWhite(turn) ? "w" : "b",
    checkText("castling", castling, 4) || "-",
    enPassant ? checkSquare("enPassant", enPassant) : "-",
  ].join(" ");
}

/** The methods that ask about the position at the cursor. */
export function positionMethods(session: Session) {
  function getBoard(): string[][] {
    const letters = Array.from(session.game.board(), (letter) => letter.trim());
    return Array.from({ length: 8 }, (_, row) => letters.slice(row * 8, row * 8 + 8));
  }
  const getTurn = () => (session.game.whiteToMove() ? "white" : "black");

  return {
    getBoard,
    getTurn,
    getSetup: () => ({ board: getBoard(), turn: getTurn(), ...parse(session.game.rights()) }),
    // Three characters are enough to show that a longer text is no square.
    getValidMoves: (square) => parse(session.game.validMoves(checkText("The square", square).slice(0, 3))),
    isCheckmate: (white) =>
      promised(
        () =>
          checkBoolean("white", white) === session.game.whiteToMove() &&
          session.game.status() === "checkmate",
      ),
    inspectSetup: (setup) => parse(session.game.inspectSetup(spellSetup(setup))),
    getFEN: () => session.game.fen(),
    getLegalMoves: () => parse(session.game.legalMoves()),
    getMoves: () => parse(session.game.legalMoves()).flatMap((uci) => parse(session.game.preview(uci))),
    getAttackers: (square, side) =>
      parse(session.game.attackers(checkSquare("The square", square), isWhite(side))),
    getDestinations: () => parse(session.game.destinations(false)),
    getPremoveDestinations: () => parse(session.game.destinations(true)),
    getCheckSquare: () => session.game.checkSquare() || null,
    getMaterial: () => parse(session.game.material()),
    getStatus: () => session.game.status(),
    canWin: (side) => session.game.canWin(isWhite(side)),
    perft: (depth) => session.game.perft(checkInteger("The depth", depth, 0, MAX_PERFT_DEPTH)),
  } satisfies Partial<Chess>;
}
