import type { Chess, Clock } from "jackdaw-chess";
import { nanoid } from "nanoid";
import { InputError } from "../errors";
import { makeRecord } from "../storage/record";
import type { GameFields, GameRecord, Opponent } from "../storage/record";
import { text } from "../text";
import { pgnName } from "./describe";
import type { ChessStart, GameSetup } from "./setup";
import { withChess } from "./with-chess";

/** Returns whether the game brought tags of its own. */
function loadStart(chess: Chess, start: ChessStart): boolean {
  const load = (format: "fen" | "pgn", source: string) => {
    if (format === "fen" ? chess.loadFEN(source) : chess.loadPGN(source)) return format === "pgn";
    throw new InputError(text.errors.badText(text.transfer[format], chess.getLastError()));
  };
  switch (start.kind) {
    case "standard":
      return false;
    case "chess960":
      chess.loadChess960(start.number);
      return false;
    case "fen":
      return load("fen", start.fen);
    case "pasted":
      return load(chess.detectFormat(start.text), start.text);
    case "rematch":
      // By way of a PGN with no moves: a FEN alone does not always show that the game is Chess960.
      load("pgn", start.pgn);
      load("pgn", `${chess.isChess960() ? '[Variant "Chess960"]' : ""}[FEN "${chess.getStartFEN()}"] *`);
      return false;
  }
}

export function tagGame(game: Pick<Chess, "setTag">, opponent: Opponent): void {
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  game.setTag("Event", text.game.pgnEvent);
  game.setTag("Date", date.map((part) => String(part).padStart(2, "0")).join("."));
  game.setTag("White", pgnName("white", opponent));
  game.setTag("Black", pgnName("black", opponent));
}

export function gameFields(chess: Chess): GameFields {
  return {
    variant: chess.isChess960() ? "chess960" : "standard",
    pgn: chess.getPGN(),
    summary: {
      fen: chess.getFEN(),
      turn: chess.getTurn(),
      plies: chess.getPly(),
      outcome: chess.getOutcome(),
    },
    updatedAt: Date.now(),
  };
}

/** Sets the clock of a game that is about to begin, and gives the game an id. */
export function firstRecord(fields: GameFields, clock: Clock, { opponent, control }: GameSetup): GameRecord {
  if (control) clock.setControl(control.white, control.black);
  const time = control && clock.save(Date.now());
  return makeRecord(fields, { id: nanoid(), revision: 1, opponent, clock: time, paused: false });
}

/** Rejects with an {@link InputError} for a bad FEN or PGN. */
export function newChessRecord(setup: GameSetup<ChessStart>): Promise<GameRecord> {
  return withChess((chess) => {
    if (!loadStart(chess, setup.start)) tagGame(chess, setup.opponent);
    return firstRecord(gameFields(chess), chess.clock, setup);
  });
}
