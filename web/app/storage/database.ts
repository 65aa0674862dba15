import { openDB, unwrap } from "idb";
import type { DBSchema, IDBPDatabase } from "idb";

interface Schema extends DBSchema {
  /** Values are `unknown` until record.ts has checked them. */
  games: { key: string; value: unknown; indexes: { updatedAt: number } };
  files: { key: "book"; value: { name: string; bytes: ArrayBuffer } };
  /** A batch of imported games: what lists show, and under the same key their texts. */
  batches: { key: number; value: unknown };
  batchTexts: { key: number; value: unknown };
  studies: { key: string; value: unknown };
  reviews: { key: string; value: unknown };
  puzzles: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

async function connect(): Promise<Database> {
  return openDB<Schema>("jackdaw", 2, {
    upgrade(db, oldVersion) {
      if (oldVersion < 1) {
        db.createObjectStore("games", { keyPath: "id" }).createIndex("updatedAt", "updatedAt");
        db.createObjectStore("files");
      }
      db.createObjectStore("batches", { autoIncrement: true });
      db.createObjectStore("batchTexts");
      for (const name of ["studies", "reviews", "puzzles"] as const)
        db.createObjectStore(name, { keyPath: "id" });
    },
    // A newer version of the app, in another tab, wants to upgrade.
    blocking: (_current, _wanted, event) => (event.target as IDBDatabase).close(),
  });
}

/** Safari closes the connections of a page in the background, not always with an event. This throws if it has. */
function stillOpen(db: Database): Database {
  unwrap(db).transaction("files");
  return db;
}

/** The open database. A connection that failed or was lost is made again. */
export function database(): Promise<Database> {
  return (connection = connection?.then(stillOpen).catch(connect) ?? connect());
}

/** Stores the values whose ids are free, and returns the others. */
export async function addAbsent<Value extends { id: string }>(
  name: "games" | "studies" | "reviews" | "puzzles",
  values: Value[],
): Promise<Value[]> {
  const { store, done } = (await database()).transaction(name, "readwrite");
  const add = async () => {
    const taken = new Set(await store.getAllKeys());
    await Promise.all(values.filter(({ id }) => !taken.has(id)).map((value) => store.put(value)));
    return values.filter(({ id }) => taken.has(id));
  };
  const [others] = await Promise.all([add(), done]);
  return others;
}

/** Removes what was made from a game: the user's annotations, its review and its puzzles. */
export async function deleteWorkOn(ids: Iterable<string>): Promise<void> {
  const gone = new Set(ids);
  const transaction = (await database()).transaction(["studies", "reviews", "puzzles"], "readwrite");
  const clean = async (name: "studies" | "reviews" | "puzzles") => {
    const store = transaction.objectStore(name);
    // A puzzle's id is its game's, a space, and the move.
    const keys = (await store.getAllKeys()).filter((key) => gone.has(key.split(" ")[0] ?? ""));
    await Promise.all(keys.map((key) => store.delete(key)));
  };
  await Promise.all([clean("studies"), clean("reviews"), clean("puzzles"), transaction.done]);
}

let askedToKeep = false;

/** Browsers otherwise clear a site's storage when space is short. Plain HTTP and WebKit on Linux have no such request. */
export function keepStorage(): void {
  // Firefox puts the question to the user each time. A refusal changes nothing here.
  if ("storage" in navigator && !askedToKeep) navigator.storage.persist().catch(() => undefined);
  askedToKeep = true;
}
