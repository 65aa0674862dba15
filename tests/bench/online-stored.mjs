// Fills a game server's store with old games for the load run: one is played, and its rows are copied.
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Client, newId, sitDown } from "../server/support/client.mjs";
import { serverPackage } from "../server/support/packages.mjs";
import { rulesOf } from "../server/support/crowd.mjs";
import { setTimeout as sleep } from "node:timers/promises";

const PLIES = 80;
const COPIES_AT_ONCE = 100;
/** Keeps each player within the rate limit. */
const PAUSE_MS = 20;

async function playOneGame(url) {
  const table = await sitDown(await Client.connect(url), await Client.connect(url));
  const rules = await rulesOf({ variant: "standard" });
  for (let ply = 0; ply < PLIES && !table.white.state.outcome; ply++) {
    const actions = rules.getActions();
    const action = actions[(ply * 7) % actions.length];
    rules.play(action);
    await table.play(action);
    await sleep(PAUSE_MS);
  }
  if (!table.white.state.outcome) await table.act("white", { type: "resign" });
  await Promise.all([table.white.close(), table.black.close()]);
  return { game: table.game, events: table.white.state.seq };
}

function copyInSqlite(folder, game, ids) {
  using database = new DatabaseSync(path.join(folder, "games.sqlite"));
  const copies = [
    database.prepare("INSERT INTO entries SELECT ?, seq, entry FROM entries WHERE game = ?"),
    database.prepare("INSERT INTO games SELECT ?, status, variant, due_at FROM games WHERE game = ?"),
  ];
  database.exec("BEGIN");
  for (const id of ids) for (const copy of copies) copy.run(id, game);
  database.exec("COMMIT");
}

async function copyInMongo(uri, game, ids) {
  const client = new (serverPackage("mongodb").MongoClient)(uri);
  const entries = client.db().collection("entries");
  const original = await entries.find({ game }, { projection: { _id: 0 } }).toArray();
  for (let from = 0; from < ids.length; from += COPIES_AT_ONCE) {
    const batch = ids.slice(from, from + COPIES_AT_ONCE);
    await entries.insertMany(batch.flatMap((id) => original.map((entry) => ({ ...entry, game: id }))));
  }
  await client.close();
}

/** Returns how many events each copy has. */
export async function storeOldGames(server, count) {
  const { game, events } = await playOneGame(server.url);
  await server.kill("SIGTERM");
  const ids = Array.from({ length: count - 1 }, newId);
  const { MONGODB_URI, JACKDAW_DATA } = server.env;
  await (MONGODB_URI ? copyInMongo(MONGODB_URI, game, ids) : copyInSqlite(JACKDAW_DATA, game, ids));
  await server.restart();
  return events;
}
