import { describeGame } from "./entry";
import type { Entry } from "./formats";
import { listGames } from "./games";
import type { GameRecord } from "./record";

export interface PlayedGame {
  /** Under the game's identity, which is what an import of the same game would have. */
  entry: Entry;
  record: GameRecord;
}

const described = new Map<string, Entry>();

async function describe(record: GameRecord): Promise<PlayedGame> {
  const entry = described.get(record.pgn) ?? (await describeGame(record.pgn)).entry;
  described.set(record.pgn, entry);
  return { entry, record };
}

/** The games played in the app that have a move, newest first. */
export async function listPlayed(): Promise<PlayedGame[]> {
  const records = (await listGames(Infinity)).flatMap((game) =>
    game.state === "readable" ? game.record : [],
  );
  return Promise.all(records.filter(({ summary, pgn }) => summary.plies > 0 && pgn.trim()).map(describe));
}
