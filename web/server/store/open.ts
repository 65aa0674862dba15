import { mkdirSync } from "node:fs";
import path from "node:path";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import type { Store } from "./store.ts";

export const sqliteFile = (folder: string): string => path.join(folder, "games.sqlite");

// Each store loads only its own driver.
async function openMongo(uri: string, log: Logger): Promise<Store> {
  const [{ connect }, { mongoStore }] = await Promise.all([
    import("./mongo-schema.ts"),
    import("./mongo.ts"),
  ]);
  return mongoStore(await connect(uri), log);
}

async function openSqlite(folder: string): Promise<Store> {
  const [{ openDatabase }, { sqliteStore }] = await Promise.all([
    import("./sqlite-schema.ts"),
    import("./sqlite.ts"),
  ]);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return sqliteStore(openDatabase(sqliteFile(folder)));
}

export async function openStore({ MONGODB_URI, JACKDAW_DATA }: Settings, log: Logger): Promise<Store> {
  try {
    return await (MONGODB_URI ? openMongo(MONGODB_URI, log) : openSqlite(JACKDAW_DATA));
  } catch (cause) {
    const place = MONGODB_URI ? "the database at MONGODB_URI" : `the games in ${JACKDAW_DATA} (JACKDAW_DATA)`;
    throw new Error(`cannot open ${place}: ${(cause as Error).message}`, { cause });
  }
}
