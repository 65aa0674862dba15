// Imported games are stored in batches, since a write for each game would take most of an import's time.
// A batch never changes: removing a game replaces it. So what has been read stays valid under its key.
import * as v from "valibot";
import { database } from "./database";
import type { ImportedGame } from "./entry";
import { batchSchema, batchTextsSchema, checked, LIBRARY_FORMAT } from "./formats";
import type { Entry } from "./formats";

/** Opening a game reads its whole batch. */
const BATCH_GAMES = 250;

const begin = async <Mode extends IDBTransactionMode>(mode: Mode) =>
  (await database()).transaction(["batches", "batchTexts"], mode);
type Transaction<Mode extends IDBTransactionMode> = Awaited<ReturnType<typeof begin<Mode>>>;

/** `null` for a batch that cannot be read, which is left as it is. */
const batches = new Map<number, Entry[] | null>();
const batchOfGame = new Map<string, number>();

function remember(key: number, entries: Entry[] | null): void {
  batches.set(key, entries);
  for (const { id } of entries ?? []) batchOfGame.set(id, key);
}

/** Catches up with what other tabs and workers have written. */
async function refresh(transaction: Transaction<"readonly" | "readwrite">): Promise<void> {
  const store = transaction.objectStore("batches");
  const keys = new Set(await store.getAllKeys());
  for (const [key, entries] of batches) {
    if (keys.has(key)) continue;
    batches.delete(key);
    for (const { id } of entries ?? []) if (batchOfGame.get(id) === key) batchOfGame.delete(id);
  }
  const read = async (key: number) => {
    const value = await store.get(key);
    remember(key, v.is(batchSchema, value) ? value.entries : null);
  };
  await Promise.all([...keys].filter((key) => !batches.has(key)).map(read));
}

async function readBatch(transaction: Transaction<"readonly" | "readwrite">, key: number) {
  const entries = batches.get(key);
  if (!entries) return [];
  const { pgns } = checked(batchTextsSchema, await transaction.objectStore("batchTexts").get(key));
  return entries.map((entry, index): ImportedGame => ({ entry, pgn: pgns[index] ?? "" }));
}

async function writeBatches(transaction: Transaction<"readwrite">, games: ImportedGame[]) {
  const written = new Map<number, Entry[]>();
  for (let start = 0; start < games.length; start += BATCH_GAMES) {
    const batch = games.slice(start, start + BATCH_GAMES);
    const entries = batch.map(({ entry }) => entry);
    const key = await transaction.objectStore("batches").add({ format: LIBRARY_FORMAT, entries });
    const pgns = batch.map(({ pgn }) => pgn);
    await transaction.objectStore("batchTexts").add({ format: LIBRARY_FORMAT, pgns }, key);
    written.set(key, entries);
  }
  return written;
}

/** Stores the games that `choose` returns, in one transaction with whatever it does. */
async function write(
  choose: (transaction: Transaction<"readwrite">) => Promise<ImportedGame[]> | ImportedGame[],
) {
  const transaction = await begin("readwrite");
  const work = async () => {
    await refresh(transaction);
    const games = await choose(transaction);
    return { games, written: await writeBatches(transaction, games) };
  };
  const [{ games, written }] = await Promise.all([work(), transaction.done]);
  for (const [key, entries] of written) remember(key, entries);
  return games;
}

export async function listImported(): Promise<{ entries: Entry[]; unreadable: boolean }> {
  await refresh(await begin("readonly"));
  const all = [...batches.values()];
  return { entries: all.flatMap((entries) => entries ?? []), unreadable: all.includes(null) };
}

async function readBatchesOf(transaction: Transaction<"readonly" | "readwrite">, ids: Iterable<string>) {
  const keys = [...new Set([...ids].flatMap((id) => batchOfGame.get(id) ?? []))];
  return { keys, games: (await Promise.all(keys.map((key) => readBatch(transaction, key)))).flat() };
}

/** Every game, or at least those of `ids`. */
export async function readAllImported(ids?: string[]): Promise<ImportedGame[]> {
  const transaction = await begin("readonly");
  await refresh(transaction);
  return (await readBatchesOf(transaction, ids ?? batchOfGame.keys())).games;
}

export async function readImported(id: string): Promise<ImportedGame | undefined> {
  return (await readAllImported([id])).find(({ entry }) => entry.id === id);
}

export async function countUnreadableBatches(): Promise<number> {
  await refresh(await begin("readonly"));
  return [...batches.values()].filter((entries) => entries === null).length;
}

/** Adds the games that are not there yet, and returns them. */
export function addImported(games: ImportedGame[]): Promise<ImportedGame[]> {
  return write(() => {
    const seen = new Set<string>();
    return games.filter(({ entry: { id } }) => !batchOfGame.has(id) && !seen.has(id) && seen.add(id));
  });
}

export async function removeImported(ids: ReadonlySet<string>): Promise<void> {
  await write(async (transaction) => {
    const { keys, games } = await readBatchesOf(transaction, ids);
    for (const name of ["batches", "batchTexts"] as const)
      await Promise.all(keys.map((key) => transaction.objectStore(name).delete(key)));
    return games.filter(({ entry }) => !ids.has(entry.id));
  });
}
