import { DatabaseSync } from "node:sqlite";

const SCHEMA_VERSION = 1;
const CACHE_KIB = 16_000;
/** How long to wait for a lock while no player is waiting. */
export const START_WAIT_MS = 5000;
/** Every other call waits too, reads included. */
const LOCK_WAIT_MS = 250;

// Entries go at the end of their table in the order of arrival, so that a commit touches few pages.
const SCHEMA = `
  CREATE TABLE entries (game TEXT NOT NULL, seq INTEGER NOT NULL, entry TEXT NOT NULL, UNIQUE (game, seq)) STRICT;
  CREATE TABLE games (game TEXT PRIMARY KEY, status TEXT NOT NULL, variant TEXT NOT NULL, due_at INTEGER NOT NULL)
    STRICT, WITHOUT ROWID;
  CREATE INDEX games_by_deadline ON games (status, due_at);
  CREATE TABLE pulses (process TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE outages ("from" INTEGER PRIMARY KEY, "to" INTEGER NOT NULL) STRICT;
  CREATE TABLE visits (
    game TEXT, seat TEXT, process TEXT, here INTEGER NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (game, seat, process)
  ) STRICT, WITHOUT ROWID;
  PRAGMA user_version = ${SCHEMA_VERSION};`;

/** Does `work` under the write lock, wholly or not at all. */
export function inTransaction<Result>(database: DatabaseSync, work: () => Result): Result {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    // After some errors, such as a full disk, SQLite has rolled back already.
    if (database.isTransaction) database.exec("ROLLBACK");
    throw error;
  }
}

export function openDatabase(file: string): DatabaseSync {
  const database = new DatabaseSync(file, { timeout: START_WAIT_MS });
  database.exec("PRAGMA journal_mode = WAL");
  database.exec("PRAGMA synchronous = FULL");
  // Without it, macOS leaves a sync in the drive's cache.
  database.exec("PRAGMA fullfsync = ON");
  database.exec(`PRAGMA cache_size = -${CACHE_KIB}`);
  const version = () => Number(database.prepare("PRAGMA user_version").get()?.user_version);
  if (version() === 0) inTransaction(database, () => version() === 0 && database.exec(SCHEMA));
  if (version() > SCHEMA_VERSION) {
    database.close();
    throw new Error(`${file} was written by a newer version of Jackdaw`);
  }
  database.exec(`PRAGMA busy_timeout = ${LOCK_WAIT_MS}`);
  return database;
}
