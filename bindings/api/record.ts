import { parse } from "../rules/module.js";
import { checkText, MAX_FILE_BYTES, rangeFailure, textFailure } from "./arguments.js";
import { endingMethods } from "./endings.js";
import type { Session } from "./session.js";
import { setTag } from "./tags.js";
import type { Chess, Outcome } from "./types.js";

// The engine's own limits are lower. This one keeps a huge string from being copied into it.
const LONGEST_LINE = 2 ** 16;
const LAST_CHESS960_START = 959;

/** The methods that load, write and end a whole game. */
export function recordMethods(session: Session) {
  function ended(): Outcome {
    session.endSearch("The game has ended");
    session.game.forgetEdits();
    return parse(session.game.outcome()) as Outcome;
  }

  function loadPgn(pgn: string, salvage: boolean): boolean {
    if (!session.report(textFailure("The PGN", pgn, MAX_FILE_BYTES))) return false;
    const [loaded, fault] = parse(session.game.loadPgn(pgn, salvage));
    if (loaded) session.change("");
    session.report(fault);
    return loaded;
  }

  return {
    reset() {
      session.game.reset();
      session.clock.reset();
      session.change("");
    },
    loadFEN: (fen) =>
      session.change(
        textFailure("The FEN", fen, Infinity) || session.game.loadFen(fen.slice(0, LONGEST_LINE)),
      ),
    loadPGN: (pgn) => loadPgn(pgn, false),
    salvagePGN: (pgn) => loadPgn(pgn, true),
    loadPGNFromHere: (pgn) =>
      session.change(textFailure("The PGN", pgn, MAX_FILE_BYTES) || session.game.loadPgnFromHere(pgn)),
    loadChess960(number) {
      const failure = rangeFailure("The Chess960 start", number, 0, LAST_CHESS960_START);
      if (failure === "") session.game.loadChess960(number);
      return session.change(failure);
    },
    detectFormat: (text) =>
      session.rules.looksLikeFen(checkText("The text", text).slice(0, LONGEST_LINE)) ? "fen" : "pgn",
    getLastError: () => session.lastError,
    getPGN: () => session.game.pgn(),
    getStartFEN: () => session.game.startFen(),
    isChess960: () => session.game.isChess960(),
    getTags: () => parse(session.game.tags()),
    setTag: (name, value) => session.edit((game) => setTag(game, name, value)),
    getOutcome: () => parse(session.game.outcome()),
    ...endingMethods(session, ended),
  } satisfies Partial<Chess>;
}
