// Real processes that die. tests/bench/online-faults.mjs does the same a hundred times.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createArcane } from "jackdaw-chess";
import { describe, expect, onTestFinished, test } from "vitest";
import { Client, newId, sitDown } from "./support/client.mjs";
import { playThroughFaults } from "./support/faults.mjs";
import { STORES, useStore } from "./support/halls.ts";
import { startReplicaSet } from "./support/mongod.mjs";
import { PROGRAM, startServer } from "./support/process.mjs";
import { until } from "./support/wait.mjs";

const LOAD = { games: 20, rate: 200 };

test("no acknowledged move is lost or doubled by kill -9 on SQLite", async () => {
  const { faults, moves } = await playThroughFaults({ kills: 2, ...LOAD });
  expect(faults).toEqual([]);
  expect(moves).toBeGreaterThan(3 * LOAD.games);
});

test("nor by kill -9 on MongoDB, or by a change of its primary", async () => {
  const replicaSet = await startReplicaSet({ size: 3 });
  onTestFinished(() => replicaSet.stop());
  const { faults, moves } = await playThroughFaults({ replicaSet, kills: 2, elections: 1, ...LOAD });
  expect(faults).toEqual([]);
  expect(moves).toBeGreaterThan(3 * LOAD.games);
}, 300_000);

describe.each(STORES)("on %s", (kind) => {
  const place = useStore(kind);

  async function startTable(settings) {
    const server = await startServer(place.settings);
    onTestFinished(() => server.stop());
    const seatTwo = async (settings) =>
      sitDown(await Client.connect(server.url), await Client.connect(server.url), settings);
    return { server, seatTwo, ...(await seatTwo(settings)) };
  }

  /** Returns how to bring the store back. */
  async function cutOffStore() {
    if (kind === "MongoDB") {
      const [member] = place.replicaSet.members;
      await member.kill();
      return () => member.start();
    }
    const other = new DatabaseSync(path.join(place.settings.JACKDAW_DATA, "games.sqlite"), { timeout: 5000 });
    other.exec("BEGIN EXCLUSIVE");
    return () => other.close();
  }

  test("while the store is out of reach a move is refused, and afterwards it is taken once", async () => {
    const { server, white, black, play } = await startTable({
      control: { initialMs: 600_000, incrementMs: 0 },
    });
    await play("e4 e5");
    const restore = await cutOffStore();
    const move = { id: newId(), seen: 4 };
    expect(await white.play("g1f3", move)).toMatchObject({ code: "unavailable" });
    await until(async () => (await fetch(`${server.url}health`)).status === 503);
    expect(black.state.plies).toBe(2);

    await restore();
    await until(async () => (await fetch(`${server.url}health`)).ok);
    await until(async () => (await white.play("g1f3", move)).type === "done");
    await until(() => black.state.plies === 3);
    expect(black.events.filter(({ type }) => type === "played")).toHaveLength(3);
    expect(black.events.map(({ type }) => type)).toContain("outage");
  });

  test("the export has each finished Arcane game once, as the library reads it", async () => {
    const { server, seatTwo, white, play, act } = await startTable({ variant: "arcane" });
    await play("e2e4 e7e5");
    await act("black", { type: "resign" });
    await act("black", { type: "offer", offer: "rematch" });
    await (await seatTwo({ variant: "arcane" })).play("d2d4");
    await (await seatTwo({})).play("f3 e5 g4 Qh4");

    const expected = await createArcane(white.state.start);
    for (const action of ["e2e4", "e7e5"]) expected.play(action);
    expected.resign("black");
    const text = execFileSync(process.execPath, [PROGRAM, "export-arcane"], {
      env: server.env,
      encoding: "utf8",
    });
    expect(text).toBe(`${expected.getGame().trimEnd()}\n\n`);
    expect(expected.loadGame(text)).toBe(true);
  });
});
