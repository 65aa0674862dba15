import "fake-indexeddb/auto";
import { gzipSync } from "node:zlib";
import { openDB } from "idb";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { makeBackup, restoreBackup } from "../../web/app/backup/contents";
import { importFiles } from "../../web/app/import/import-files";
import type { LibraryGame } from "../../web/app/library/games";
import { ANY_GAME, searchGames } from "../../web/app/library/search";
import { database } from "../../web/app/storage/database";
import { listGames, readGame, writeGame } from "../../web/app/storage/games";
import { listImported, readAllImported, readImported, removeImported } from "../../web/app/storage/imported";
import { readStudy, writeStudy } from "../../web/app/storage/studies";
import { game } from "./records";

const importText = (pgn: string) => importFiles([new File([pgn], "")], () => {});
const rounds = (count: number) =>
  Array.from({ length: count }, (_, round) => `[Round "${round}"]\n1. e4 *`).join("\n\n");
const played = (id: string, pgn: string) => game({ id, pgn, summary: { ...game({}).summary, plies: 1 } });
const study = (pgn: string, updatedAt: number) =>
  ({ format: 1, id: "a", pgn, updatedAt, playedRevision: 1 }) as const;

async function clearAll(): Promise<void> {
  const db = await database();
  for (const name of db.objectStoreNames) await db.clear(name);
}

let upgraded: unknown;

beforeAll(async () => {
  const first = await openDB("jackdaw", 1, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "id" }).createIndex("updatedAt", "updatedAt");
      db.createObjectStore("files");
    },
  });
  await first.put("games", played("old", "1. e4 *"));
  first.close();
  upgraded = await readGame("old");
});
beforeEach(clearAll);

test("a game from the first version of the database opens whole", () => {
  expect(upgraded).toEqual({ id: "old", state: "readable", record: played("old", "1. e4 *") });
});

test("no game is stored twice, be it repeated in a file, imported at once elsewhere, or played here", async () => {
  await writeGame(played("mine", '[Round "0"]\n1. e4 *'), 0);
  const reports = await Promise.all([importText(`${rounds(600)}\n\n${rounds(2)}`), importText(rounds(600))]);
  expect(reports[0].added + reports[1].added).toBe(599);
  expect((await listImported()).entries).toHaveLength(599);
});

test("a known game is stored again only for annotations that the library lacks", async () => {
  const noted = "1. e4 {A long\ncomment.} e5 *";
  const fate = async (pgn: string) => {
    const { added, versions, duplicates } = await importText(pgn);
    return [added, versions, duplicates].join();
  };
  expect(await fate(`1. e4 e5 *\n\n${noted}\n\n${noted}`)).toBe("2,1,1");
  expect(await fate("1.e4 { A long comment. } 1...e5 *")).toBe("0,0,1");
  for (const other of ["1. e4! e5 *", "1. e4 e5 (1... c5) *", "1. e4 {[%clk 0:01:00]} e5 *"]) {
    expect(await fate(other)).toBe("1,1,0");
    expect(await fate(other.replace("1. ", "1."))).toBe("0,0,1");
  }
  expect((await readAllImported()).map(({ pgn }) => pgn.trim())).toContain(noted);

  await writeGame(played("a", "1. d4 *"), 0);
  await writeStudy(study("1. d4 {Mine.} *", 1));
  expect((await importText("1. d4 {Mine.} *")).first).toBe("a");
  expect(await fate("1. d4 {The coach's.} *")).toBe("1,1,0");
});

test("removing a game leaves the others of its batch with their own texts", async () => {
  await importText(rounds(3));
  const [first, second, third] = await readAllImported();
  await removeImported(new Set([second!.entry.id]));
  expect(await readImported(second!.entry.id)).toBeUndefined();
  expect(await readAllImported()).toEqual([first, third]);
});

test("restoring keeps both sides of every difference, and adds nothing the second time", async () => {
  for (const [id, pgn] of Object.entries({ a: "1. e4 e5 *", b: "1. d4 *", c: "1. c4 *" }))
    await writeGame(played(id, pgn), 0);
  await writeStudy(study("1. e4 {theirs} *", 1));
  await importText(rounds(2));
  const { file: backup, leftOut } = await makeBackup({});
  expect(leftOut).toBe(0);
  await clearAll();
  for (const [id, pgn] of Object.entries({ a: "1. e4 *", b: "1. d4 d5 *", c: "1. f4 *" }))
    await writeGame(played(id, pgn), 0);
  await writeStudy(study("1. e4 {ours} *", 2));

  expect(await restoreBackup(backup)).toMatchObject({ added: 4 });
  expect(await restoreBackup(backup)).toMatchObject({ added: 0 });
  const pgns = (await listGames(9)).map((stored) => stored.state === "readable" && stored.record.pgn);
  expect(pgns.sort()).toEqual(["1. c4 *", "1. d4 d5 *", "1. e4 e5 *", "1. f4 *"]);
  expect((await readStudy("a"))?.pgn).toContain("ours");
  expect((await readAllImported()).map(({ pgn }) => pgn).join()).toContain("theirs");
});

test("a backup counts the records that it cannot read", async () => {
  const db = await database();
  await db.put("reviews", { id: "a", format: 2 } as never);
  await db.add("batches", { format: 2 } as never);
  expect((await makeBackup({})).leftOut).toBe(2);
});

const zipped = (value: unknown) => gzipSync(JSON.stringify(value));

test.for([
  ["not a Jackdaw backup", Buffer.from("1. e4 *")],
  ["not a Jackdaw backup", zipped([1])],
  ["cut short or damaged", zipped({ kind: "jackdaw-backup" }).subarray(0, 20)],
  ["newer version", zipped({ kind: "jackdaw-backup", format: 2 })],
  [
    "damaged at “imported.0.entry”",
    zipped({ kind: "jackdaw-backup", format: 1, played: [game({})], imported: [{}] }),
  ],
] as const)("a backup is refused whole: %s", async ([cause, bytes]) => {
  await expect(restoreBackup(new Blob([bytes]))).rejects.toThrow(cause);
  expect(await listGames(1)).toEqual([]);
});

const GAMES = [
  {
    id: "a",
    white: "Réti, Richard",
    black: "Ben",
    result: "0-1",
    date: "1924",
    eco: "A09",
    opening: "Réti Opening",
    side: "black",
  },
  {
    id: "b",
    white: "Ben",
    black: "Anna",
    result: "0-1",
    date: "2024-03-09T18:00:00",
    eco: "C30",
    opening: "King's Gambit",
    side: "white",
  },
  { id: "c", white: "", black: "", result: "*", date: "", eco: "", opening: "", side: null },
] as LibraryGame[];

test.for([
  [{}, "abc"],
  [{ player: "richard RETI" }, "a"],
  [{ player: "anna ben" }, "b"],
  [{ opening: "kings gambit" }, "b"],
  [{ opening: "a0" }, "a"],
  [{ result: "0-1" }, "ab"],
  [{ result: "won" }, "a"],
  [{ from: "1924-06-01" }, "ab"],
  [{ from: "2024-03-09", to: "2024-03-09" }, "b"],
  [{ to: "2024-03-08" }, "a"],
] as const)("the search %o finds %s", ([query, ids]) => {
  expect(
    searchGames(GAMES, { ...ANY_GAME, ...query })
      .map(({ id }) => id)
      .join(""),
  ).toBe(ids);
});
