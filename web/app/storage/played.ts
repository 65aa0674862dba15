import { pgnName } from "../game/describe";
import { text } from "../text";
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

const described = new Map<string, Entry>();

/** From the record alone, so that a list never loads Arcane's rules. */
function arcaneEntry({ id, opponent, summary, updatedAt }: ArcaneRecord): Entry {
  return {
    id,
    white: pgnName("white", opponent),
    black: pgnName("black", opponent),
    event: "",
    result: summary.outcome?.result ?? "*",
    eco: "",
    opening: text.game.arcaneChess,
    fen: summary.fen,
    date: new Date(updatedAt).toISOString(),
    plies: summary.plies,
    broken: false,
  };
}

async function describe(record: GameRecord): Promise<PlayedGame> {
  if (record.variant === "arcane") return { entry: arcaneEntry(record), record };
  const entry = described.get(record.pgn) ?? (await describeGame(record.pgn)).entry;
  described.set(record.pgn, entry);
  return { entry, record };
}

/** The games played in the app that have a move, newest first. */
export async function listPlayed(): Promise<PlayedGame[]> {
  const records = (await listGames(Infinity)).flatMap((game) =>
    game.state === "readable" ? game.record : [],
  );
  const begun = records.filter((record) => record.summary.plies > 0 && notationOf(record).trim());
  return Promise.all(begun.map(describe));
}
