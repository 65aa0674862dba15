import { ARCANE_CHESS } from "../text";
import { describeGame } from "./entry";
import type { Entry } from "./formats";
import { listGames } from "./games";
import { notationOf } from "./record";
import type { ArcaneRecord, GameRecord } from "./record";

export interface PlayedGame {
  /** Under the game's identity, which is what an import of the same game would have. */
  entry: Entry;
  record: GameRecord;
}

/** By the record's id, so that a game that goes on replaces its entry. */
const described = new Map<string, { pgn: string; entry: Entry }>();

async function describe(id: string, pgn: string): Promise<Entry> {
  const last = described.get(id);
  const { entry } = last?.pgn === pgn ? last : await describeGame(pgn);
  described.set(id, { pgn, entry });
  return entry;
}

/** Its names are tags that read as a PGN's, and the record has the rest, so a list never loads Arcane's rules. */
async function arcaneEntry({ id, notation, summary, updatedAt }: ArcaneRecord): Promise<Entry> {
  const tags = notation.match(/^\[(White|Black|Event|Date) .*/gm) ?? [];
  const entry = await describe(id, [...tags, "*"].join("\n"));
  return {
    ...entry,
    id,
    result: summary.outcome?.result ?? "*",
    opening: ARCANE_CHESS,
    fen: summary.fen,
    date: entry.date || new Date(updatedAt).toISOString(),
    plies: summary.plies,
  };
}

const entryOf = (record: GameRecord) =>
  record.variant === "arcane" ? arcaneEntry(record) : describe(record.id, record.pgn);

/** The games played in the app that have a move, newest first. */
export async function listPlayed(): Promise<PlayedGame[]> {
  const records = (await listGames(Infinity)).flatMap((game) =>
    game.state === "readable" ? game.record : [],
  );
  const begun = records.filter((record) => record.summary.plies > 0 && notationOf(record).trim());
  return Promise.all(begun.map(async (record) => ({ entry: await entryOf(record), record })));
}
