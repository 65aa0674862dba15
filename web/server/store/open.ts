import { mkdirSync } from "node:fs";
import path from "node:path";
import type { Logger } from "pino";
import type { Settings } from "../settings.ts";
import { sqliteThread } from "./sqlite-thread.ts";
import type { Store } from "./store.ts";

export const sqliteFile = (folder: string): string => path.join(folder, "games.sqlite");

/** The driver is large, so it loads only when it is used. */
async function openMongo(uri: string, log: Logger): Promise<Store> {
  const [{ connect }, { mongoStore }] = await Promise.all([
    import("./mongo-schema.ts"),
    import("./mongo.ts"),
  ]);
  return mongoStore(await connect(uri), log);
}

function openSqlite(folder: string): Promise<Store> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return sqliteThread(sqliteFile(folder));
}

export async function openStore({ MONGODB_URI, JACKDAW_DATA }: Settings, log: Logger): Promise<Store> {
  try {
    return await (MONGODB_URI ? openMongo(MONGODB_URI, log) : openSqlite(JACKDAW_DATA));
  } catch (cause) {
    const place = MONGODB_URI ? "the database at MONGODB_URI" : `the games in ${JACKDAW_DATA} (JACKDAW_DATA)`;
    // The driver may quote the address, with its password.
    const why = (cause as Error).message.replaceAll(MONGODB_URI ?? "MONGODB_URI", "MONGODB_URI");
    throw new Error(`cannot open ${place}: ${why}`, { cause });
  }
}
