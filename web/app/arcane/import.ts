import { InputError } from "../errors";
import { addAbsent, keepStorage } from "../storage/database";
import { listGames } from "../storage/games";
import { notationOf } from "../storage/record";
import type { GameRecord } from "../storage/record";
import { announceChange } from "../storage/saver";
import { newArcaneRecord } from "./record";
import { arcaneText } from "./text";

const MAX_MB = 4;
/** The line ends before a tag that follows no tag. The look behind also keeps a long run of spaces from being searched twice. */
const BETWEEN_GAMES = /(?<=[^\]\s])[^\S\r\n]*[\r\n]\s*(?=\[)/;
/** After so many, the page gets a moment to draw and to hear Cancel. */
const GAMES_AT_ONCE = 20;

async function readGames(files: Blob[], signal: AbortSignal): Promise<GameRecord[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_MB * 2 ** 20)
    throw new InputError(arcaneText.import.tooLarge(MAX_MB));
  const texts = (await Promise.all(files.map((file) => file.text()))).flatMap((source) =>
    source.trim().split(BETWEEN_GAMES),
  );
  const records: GameRecord[] = [];
  for (const text of texts) {
    if ((records.length + 1) % GAMES_AT_ONCE === 0) await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    try {
      const start = { kind: "arcane-text", text } as const;
      records.push(await newArcaneRecord({ opponent: { kind: "human" }, control: null, start }));
    } catch (error) {
      if (texts.length === 1 || !(error instanceof InputError)) throw error;
      throw new InputError(arcaneText.import.badGame(records.length + 1, error.message));
    }
  }
  return records;
}

/**
 * Stores Arcane games, or a position, as games for two players. Those that are there already are not added again, and
 * one bad game refuses them all. Returns the id of each.
 */
export async function importArcane(
  files: Blob[],
  signal: AbortSignal,
): Promise<{ ids: string[]; added: number }> {
  const records = await readGames(files, signal);
  const stored = (await listGames(Infinity)).flatMap((game) =>
    game.state === "readable" ? game.record : [],
  );
  const known = new Map([...records, ...stored].map((record) => [notationOf(record), record.id]));
  const fresh = records.filter((record) => known.get(notationOf(record)) === record.id);
  await addAbsent("games", fresh);
  keepStorage();
  announceChange();
  return { ids: records.map((record) => known.get(notationOf(record)) ?? record.id), added: fresh.length };
}
