import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { database } from "../../web/app/storage/database";
import { listGames, readGame, writeGame } from "../../web/app/storage/games";
import { game } from "./records";

beforeEach(async () => (await database()).clear("games"));

test("of two writes over one revision, the second is refused and gets the first", async () => {
  await writeGame(game({}), 0);
  const [first, second] = [game({ revision: 2, pgn: "1. e4 *" }), game({ revision: 2, pgn: "1. d4 *" })];
  const stored = { id: "game", state: "readable", record: first };
  expect(await Promise.all([writeGame(first, 1), writeGame(second, 1)])).toEqual([undefined, stored]);
  expect(await readGame("game")).toEqual(stored);
});

test.for([
  [{ format: 3 }, "newer"],
  [{ variant: "atomic" }, "damaged"],
  [{ opponent: { kind: "computer", color: "black", strength: { level: 99 } } }, "damaged"],
] as const)("a record with %o is never written over", async ([change, state]) => {
  const value = { ...game({}), ...change };
  await (await database()).put("games", value);
  expect(await writeGame(game({ revision: 2 }), 1)).toEqual({ id: "game", state });
  expect(await (await database()).get("games", "game")).toEqual(value);
});

test("lists the newest games first, up to a limit", async () => {
  for (const [id, updatedAt] of Object.entries({ a: 2, b: 3, c: 1 }))
    await writeGame(game({ id, updatedAt }), 0);
  expect((await listGames(2)).map(({ id }) => id)).toEqual(["b", "a"]);
});

test("a connection that the browser has closed without a word is made again", async () => {
  const before = await listGames(9);
  (await database()).close();
  expect(await listGames(9)).toEqual(before);
});
