import { readPgn } from "jackdaw-chess";
import type { PgnGame } from "jackdaw-chess";
import { InputError } from "../errors";
import { errorText, known } from "../text";
import type { Entry } from "./formats";

export interface ImportedGame {
  entry: Entry;
  pgn: string;
}

function dateOf(tags: PgnGame["tags"]): string {
  const [day] = [tags.Date, tags.UTCDate].flatMap(
    (tag) => /^\d{4}([./-]\d\d){0,2}/.exec(tag ?? "")?.[0] ?? [],
  );
  const date = day?.replace(/[./]/g, "-") ?? "";
  const time = tags.UTCTime ?? tags.EndTime;
  return time && date.length === "2000-01-01".length ? `${date}T${time}` : date;
}

export function toImported({ id, tags, opening, finalFen, plies, error, pgn }: PgnGame): ImportedGame {
  const entry = {
    id,
    white: known(tags.White),
    black: known(tags.Black),
    event: known(tags.Event),
    result: tags.Result ?? "*",
    eco: opening?.eco ?? known(tags.ECO),
    opening: opening?.name ?? known(tags.Opening),
    fen: finalFen,
    date: dateOf(tags),
    plies,
    broken: error !== undefined,
  };
  return { entry, pgn };
}

/** Describes one game, under its own identity unless it is given another. */
export async function describeGame(pgn: string, id?: string): Promise<ImportedGame> {
  const [game] = await readPgn(pgn, { openings: true });
  if (!game) throw new InputError(errorText.damaged);
  return toImported({ ...game, id: id ?? game.id });
}
