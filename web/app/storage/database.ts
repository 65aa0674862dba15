import { openDB } from "idb";
import type { DBSchema, IDBPDatabase } from "idb";

interface Schema extends DBSchema {
  /** Values are `unknown` until record.ts has checked them. */
  games: { key: string; value: unknown; indexes: { updatedAt: number } };
  files: { key: "book"; value: { name: string; bytes: ArrayBuffer } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** The open database. A connection that failed or was lost is made again at the next call. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (opening = undefined);
  opening ??= openDB<Schema>("jackdaw", 1, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "id" }).createIndex("updatedAt", "updatedAt");
      db.createObjectStore("files");
    },
    // A newer version of the app, in another tab, wants to upgrade.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      void forget();
    },
    terminated: () => void forget(),
  });
  try {
    return await opening;
  } catch (error) {
    void forget();
    throw error;
  }
}
