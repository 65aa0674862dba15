import { MongoClient } from "mongodb";
import type { Outage } from "../game/deadlines.ts";
import type { Entry } from "../game/entry.ts";
import type { Head, Pulse, Visit } from "./store.ts";

/** No request waits much longer than this for the database; it is refused, and the app sends it again. */
const PATIENCE_MS = 5000;
const DEFAULT_DATABASE = "jackdaw";

/** An entry and its head are one document, so they are written together with no transaction. */
export interface EntryDocument {
  game: string;
  seq: number;
  entry: Entry;
  /** Removed once a later entry has been stored. */
  head?: Head;
}

export type Collections = Awaited<ReturnType<typeof connect>>;

export const namesDatabase = (uri: string): boolean => /^[^/]*\/\/[^/?]*\/[^?]/.test(uri);

export async function connect(uri: string) {
  const client = new MongoClient(uri, {
    writeConcern: { w: "majority", journal: true, wtimeoutMS: PATIENCE_MS },
    readConcern: { level: "majority" },
    readPreference: "primary",
    serverSelectionTimeoutMS: PATIENCE_MS,
    waitQueueTimeoutMS: PATIENCE_MS,
    connectTimeoutMS: PATIENCE_MS,
    socketTimeoutMS: 2 * PATIENCE_MS,
    ignoreUndefined: true,
  });
  // The driver's own default is "test".
  const database = client.db(namesDatabase(uri) ? undefined : DEFAULT_DATABASE);
  const collections = {
    client,
    database,
    entries: database.collection<EntryDocument>("entries"),
    pulses: database.collection<Pulse>("pulses"),
    outages: database.collection<Outage>("outages"),
    visits: database.collection<Visit>("visits"),
    barriers: database.collection<{ _id: string; count: number }>("barriers"),
  };
  try {
    const { setName, msg } = await database.command({ hello: 1 });
    if (!setName && msg !== "isdbgrid") throw new Error("it must be a replica set, even if of one member");
    await Promise.all([
      collections.entries.createIndexes([
        { key: { game: 1, seq: 1 }, unique: true },
        { key: { "head.status": 1, "head.dueAt": 1 }, sparse: true },
      ]),
      collections.pulses.createIndex({ process: 1 }, { unique: true }),
      collections.outages.createIndex({ from: 1 }, { unique: true }),
      collections.visits.createIndex({ game: 1, seat: 1, process: 1 }, { unique: true }),
    ]);
  } catch (error) {
    await client.close();
    throw error;
  }
  return collections;
}
