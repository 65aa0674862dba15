import { existsSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import type { Settings } from "./settings.ts";
import { sqliteFile } from "./store/open.ts";

/** Copies the SQLite store as it is at one moment. A server may be running. */
export function backUp({ MONGODB_URI, JACKDAW_DATA }: Settings, target: string): void {
  if (MONGODB_URI) throw new Error("backup is for SQLite; use mongodump for MongoDB");
  const source = sqliteFile(JACKDAW_DATA);
  if (!existsSync(source)) throw new Error(`${source} does not exist; set JACKDAW_DATA as for the server`);
  if (existsSync(target)) throw new Error(`${target} exists; name a new file`);
  const database = new Database(source);
  try {
    database.prepare("VACUUM INTO ?").run(target);
  } catch (error) {
    // SQLite leaves what it had written, which would pass for a backup.
    rmSync(target, { force: true });
    throw error;
  } finally {
    database.close();
  }
}
