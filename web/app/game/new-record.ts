import type { Chess, Color } from "jackdaw-chess";
import { nanoid } from "nanoid";
import { InputError } from "../errors";
import { FORMAT } from "../storage/record";
import type { GameRecord, Opponent } from "../storage/record";
import { text } from "../text";
import { strengthName } from "./describe";
import type { GameSetup, Start } from "./setup";

/** Returns whether the game brought tags of its own. */
function loadStart(chess: Chess, start: Start): boolean {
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

function tagGame(chess: Chess, opponent: Opponent): void {
  const name = (side: Color) =>
    opponent.kind === "computer" && opponent.color === side
      ? `${text.app.name}, ${strengthName(opponent.strength)}`
      : text.game.pgnPlayer;
  const today = new Date();
  const date = [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  chess.setTag("Event", text.game.pgnEvent);
  chess.setTag("Date", date.map((part) => String(part).padStart(2, "0")).join("."));
  chess.setTag("White", name("white"));
  chess.setTag("Black", name("black"));
}

/** The fields of a record that follow from the game on the board. */
export function gameFields(chess: Chess): Pick<GameRecord, "pgn" | "summary" | "updatedAt"> {
  return {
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

/** Sets up a fresh `chess` and describes it. Throws an {@link InputError} for a bad FEN or PGN. */
export function newRecord(chess: Chess, { opponent, control, start }: GameSetup): GameRecord {
  if (!loadStart(chess, start)) tagGame(chess, opponent);
  if (control) chess.clock.setControl(control.white, control.black);
  return {
    format: FORMAT,
    id: nanoid(),
    revision: 1,
    variant: chess.isChess960() ? "chess960" : "standard",
    opponent,
    clock: control && chess.clock.save(Date.now()),
    paused: false,
    ...gameFields(chess),
  };
}
