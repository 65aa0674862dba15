import { existsSync, rmSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import type { Settings } from "./settings.ts";
import { sqliteFile } from "./store/open.ts";
import { START_WAIT_MS } from "./store/sqlite-schema.ts";

/** Copies the SQLite store as it is at one moment. A server may be running. */
export function backUp({ MONGODB_URI, JACKDAW_DATA }: Settings, target: string): void {
  if (MONGODB_URI) throw new Error("backup is for SQLite; use mongodump for MongoDB");
  const source = sqliteFile(JACKDAW_DATA);
  if (!existsSync(source)) throw new Error(`${source} does not exist; set JACKDAW_DATA as for the server`);
  if (existsSync(target)) throw new Error(`${target} exists; name a new file`);
  using database = new DatabaseSync(source, { timeout: START_WAIT_MS });
  try {
    database.prepare("VACUUM INTO ?").run(target);
  } catch (error) {
    // SQLite leaves what it had written, which would pass for a backup.
    rmSync(target, { force: true });
    throw error;
  }
}
