// The server without its sockets, on a real store, with the time of day in the test's hands.
import { afterAll, afterEach, beforeAll, beforeEach, vi } from "vitest";
import { Hall } from "../../../web/server/hall/hall.ts";
import { Conversation } from "../../../web/server/net/conversation.ts";
import { readSettings } from "../../../web/server/settings.ts";
import { openStore, sqliteFile } from "../../../web/server/store/open.ts";
import { openDatabase } from "../../../web/server/store/sqlite-schema.ts";
import { sqliteStore } from "../../../web/server/store/sqlite.ts";
import { removeFolder, temporaryFolder } from "./child.mjs";
import { Client } from "./client.mjs";
import { startReplicaSet } from "./mongod.mjs";
import { serverPackage } from "./packages.mjs";
import { until } from "./wait.mjs";

export const STORES = ["SQLite", "MongoDB"] as const;
export const silentLog = serverPackage("pino")({ level: "silent" });

/** Much quicker than making the indexes of a new database. */
async function empty(uri: string) {
  const client = new (serverPackage("mongodb").MongoClient)(uri);
  for (const collection of await client.db().collections()) await collection.deleteMany();
  await client.close();
}

/** Gives each test of a suite an empty store, as the settings that name it. */
export function useStore(kind: (typeof STORES)[number]) {
  const place = { settings: {} as Record<string, string>, replicaSet: undefined };
  let MONGODB_URI;
  beforeAll(async () => {
    if (kind === "MongoDB") place.replicaSet = await startReplicaSet();
    MONGODB_URI = place.replicaSet?.newUri();
  });
  afterAll(() => place.replicaSet?.stop());
  beforeEach(async () => {
    const JACKDAW_DATA = temporaryFolder();
    if (MONGODB_URI) await empty(MONGODB_URI);
    place.settings = { JACKDAW_DATA, ...(MONGODB_URI && { MONGODB_URI }) };
    return () => removeFolder(JACKDAW_DATA);
  });
  return place;
}

/** SQLite's thread needs the built server, whose tests cover it. */
const openInThisThread = (settings) =>
  settings.MONGODB_URI
    ? openStore(settings, silentLog)
    : sqliteStore(openDatabase(sqliteFile(settings.JACKDAW_DATA)));

export function useHalls(place: ReturnType<typeof useStore>) {
  const running = new Map();
  beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
  afterEach(async () => {
    for (const hall of running.keys()) await halls.stop(hall);
    vi.useRealTimers();
  });

  const beat = () => Promise.all([...running.keys()].map((hall) => hall.uptime.beat()));

  const halls = {
    storeOf: (hall: Hall) => running.get(hall),
    async start(extra = {}, given?) {
      const settings = readSettings({ ...place.settings, ...extra });
      const store = given ?? (await openInThisThread(settings));
      const hall = new Hall(store, settings, silentLog);
      let started = false;
      const starting = hall.start().finally(() => (started = true));
      // It waits to see whether the others are alive, which they cannot show while time stands still.
      await until(async () => started || (running.size > 0 && void (await halls.pass(1))));
      await starting;
      running.set(hall, store);
      return hall;
    },
    async stop(hall: Hall) {
      running.delete(hall);
      await hall.stop();
    },
    /** Lets time pass with the server up. */
    async pass(ms: number) {
      const at = Date.now() + ms;
      for (const [hall, store] of running) await store.putPulse({ process: hall.uptime.process, at });
      // A pulse may be under way that has read the older times.
      await beat();
      vi.setSystemTime(at);
      await beat();
    },
    connect(hall: Hall, mayCreate = () => true) {
      const client = new Client((text: string) => conversation.receive(text));
      const conversation = new Conversation(hall, {
        send: (text) => client.hear(text),
        mayCreate,
        onFlood: () => (client.flooded = true),
      });
      client.close = () => conversation.end();
      return client;
    },
    /** The same player, on a new connection. */
    async reconnect(hall: Hall, { token, game }) {
      const client = Object.assign(halls.connect(hall), { token });
      await client.open(game);
      return client;
    },
  };
  return halls;
}
