import { database, deleteWorkOn } from "./database";
import { parseStored } from "./record";
import type { GameRecord, StoredGame } from "./record";
import { listUnsaved } from "./unsaved";

export async function readGame(id: string): Promise<StoredGame | undefined> {
  const value = await (await database()).get("games", id);
  return value === undefined ? undefined : parseStored(id, value);
}

async function listStored(limit: number): Promise<StoredGame[]> {
  const games: StoredGame[] = [];
  const index = (await database()).transaction("games").store.index("updatedAt");
  for await (const cursor of index.iterate(null, "prev")) {
    if (games.push(parseStored(cursor.primaryKey, cursor.value)) === limit) break;
  }
  return games;
}

/** The most recently changed games, newest first, with those that are not saved yet. */
export async function listGames(limit: number): Promise<StoredGame[]> {
  const pending = listUnsaved();
  const stored = await listStored(limit).catch((error: unknown) => {
    // Their failed save is on show already.
    if (pending.length > 0) return [];
    throw error;
  });
  return [...pending, ...stored.filter(({ id }) => !pending.some((game) => game.id === id))].slice(0, limit);
}

/**
 * Writes a game unless another tab has changed it since `baseRevision`; then it returns what that tab wrote.
 * The check and the write are one transaction, so no tab can come between them.
 * `unconfirmed` has the `updatedAt` of earlier writes that this one follows on from, in case one of them landed.
 */
export async function writeGame(
  record: GameRecord,
  baseRevision: number,
  unconfirmed: number[] = [],
): Promise<StoredGame | undefined> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  const isForerunner = ({ revision, updatedAt }: GameRecord) =>
    revision === baseRevision || (revision < record.revision && unconfirmed.includes(updatedAt));
  const checkAndPut = async () => {
    const value = await store.get(record.id);
    if (value !== undefined) {
      const stored = parseStored(record.id, value);
      if (stored.state !== "readable" || !isForerunner(stored.record)) return stored;
    }
    await store.put(record);
    return undefined;
  };
  const [conflict] = await Promise.all([checkAndPut(), done]);
  return conflict;
}

export async function deleteGame(id: string): Promise<void> {
  await (await database()).delete("games", id);
  await deleteWorkOn([id]);
}
