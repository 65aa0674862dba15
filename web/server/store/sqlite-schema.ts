import Database from "better-sqlite3";

const SCHEMA_VERSION = 1;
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

export function openDatabase(file: string): Database.Database {
  const database = new Database(file);
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  // Without it, macOS leaves a sync in the drive's cache.
  database.pragma("fullfsync = ON");
  const version = () => database.pragma("user_version", { simple: true }) as number;
  if (version() === 0) database.transaction(() => version() === 0 && database.exec(SCHEMA)).immediate();
  if (version() > SCHEMA_VERSION) {
    database.close();
    throw new Error(`${file} was written by a newer version of Jackdaw`);
  }
  database.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  return database;
}
