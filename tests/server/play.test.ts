// One suite for both stores, from the protocol's messages down.
import path from "node:path";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { CLAIM_AFTER_MS, MAX_GAMES_AT_ONCE, reply } from "../../web/protocol/index.ts";
import { LAG_QUOTA_MS } from "../../web/server/game/timing.ts";
import { LONGEST_RETURN_MS, RECONNECT_MS } from "../../web/server/hall/uptime.ts";
import { openDatabase } from "../../web/server/store/sqlite-schema.ts";
import { sqliteStore } from "../../web/server/store/sqlite.ts";
import { DAY, HOUR } from "../../web/server/time.ts";
import { newId, newToken, sitDown } from "./support/client.mjs";
import { STORES, useHalls, useStore } from "./support/halls.ts";
import { until } from "./support/wait.mjs";

const control = { initialMs: 300_000, incrementMs: 0 };
const refused = (code) => ({ type: "refused", code, message: expect.stringMatching(/\w/) });

describe.each(STORES)("on %s", (kind) => {
  const place = useStore(kind);
  const halls = useHalls(place);

  async function startTable(settings?, processes = 1) {
    const hall = await halls.start();
    const other = processes > 1 ? await halls.start() : hall;
    return { hall, other, ...(await sitDown(halls.connect(hall), halls.connect(other), settings)) };
  }
  const storedEvents = async (hall, game) =>
    (await halls.storeOf(hall).read(game, 0)).map(({ event }) => event);

  test("looking takes no seat, the first to join gets it, and later visitors watch", async () => {
    const hall = await halls.start();
    const [host, first, second] = [0, 1, 2].map(() => halls.connect(hall));
    const { game } = await host.create({ color: "black" });
    for (const visitor of [first, second]) expect(await visitor.open(game)).toMatchObject({ seat: null });
    await host.open(game);
    expect(first.state).toMatchObject({ phase: "waiting", freeSeat: "white" });
    expect(await host.act({ type: "join" })).toMatchObject({ seat: "black" });
    expect(await host.act({ type: "resign" })).toMatchObject(refused("not-now"));

    const answers = await Promise.all([first, second].map((visitor) => visitor.act({ type: "join" })));
    expect(answers).toMatchObject([{ type: "done", seat: "white" }, refused("seats-taken")]);
    expect(await second.play("e2e4")).toMatchObject(refused("no-seat"));
    await first.play("e2e4");
    expect(second.events).toEqual(await storedEvents(hall, game));
    expect(host.presence).toMatchObject({ white: { here: true }, black: { here: true } });

    const entries = await halls.storeOf(hall).read(game, 0);
    const heard = [host, first, second].flatMap((client) => client.heard);
    expect(heard.map((message) => v.parse(reply, message))).toEqual(heard);
    for (const { token } of [host, first]) expect(JSON.stringify([heard, entries])).not.toContain(token);
    for (const holder of [entries[0].seats.black, entries[1].seats.white])
      expect(JSON.stringify(heard)).not.toContain(holder);
  });

  test("sending anything twice is harmless, even to another process or after a restart", async () => {
    const { hall, other, game, white, black } = await startTable({ variant: "chess960" }, 2);
    const twin = await halls.reconnect(other, white);
    expect(await twin.create({ color: "black" })).toMatchObject({ game, seat: "white" });
    expect(await black.act({ type: "join" })).toMatchObject({ seat: "black" });
    const move = { id: newId(), seen: 2 };
    const answers = await Promise.all([white, white, twin].map((client) => client.play("e2e4", move)));
    expect(answers).toMatchObject(Array(3).fill({ type: "done", seq: 3 }));

    for (const each of [hall, other]) await halls.stop(each);
    vi.setSystemTime(Date.now() + HOUR);
    const later = await halls.reconnect(await halls.start(), white);
    expect(await later.play("e2e4", move)).toMatchObject({ type: "done", seq: 3 });
    expect(later.events.map(({ type }) => type)).toEqual(["created", "joined", "played"]);
  });

  test("of two actions that cross on two processes, one wins and the other is told", async () => {
    const { hall, game, white, black, play, act } = await startTable({}, 2);
    await play("e4 e5");
    for (const moves of ["Nf3 Nf6", "Nc3 Nc6", "a3 a6", "b3 b6"]) {
      const [first, second] = moves.split(" ");
      await play(first);
      await act("white", { type: "offer", offer: "takeback" });
      const answers = await Promise.all([
        black.play(second),
        white.act({ type: "decline", offer: "takeback" }),
      ]);
      expect(answers[0].type).toBe("done");
      expect(answers[1].code ?? "done").toMatch(/^(done|stale)$/);
      await Promise.all([white, black].map((client) => client.reach(answers[0].seq)));
    }
    const answers = await Promise.all([white, black].map((client) => client.act({ type: "resign" })));
    expect(answers.map(({ code }) => code ?? "done").sort()).toEqual(["done", "game-over"]);
    const events = await storedEvents(hall, game);
    for (const client of [white, black]) {
      await client.reach(events.length);
      expect(client.events).toEqual(events);
    }
  });

  test("an app catches up from any event, and starts afresh if it is ahead", async () => {
    const { hall, game, white, play } = await startTable();
    await play("e4 e5");
    const late = halls.connect(hall);
    await late.open(game, 3);
    expect(late.events).toEqual(white.events.slice(3));
    await late.open(game, 9);
    expect(late.all("update").at(-1)).toMatchObject({ reset: true, events: white.events });

    late.send(JSON.stringify({ type: "ping", sent: 5 }));
    const pong = await until(() => late.all("pong")[0]);
    expect(pong).toEqual({
      type: "pong",
      sent: 5,
      now: Date.now(),
      open: [{ game, seq: 4, seats: white.presence }],
    });
    late.send(JSON.stringify({ type: "close", game }));
    await play("Nf3");
    expect(late.state.seq).toBe(4);
    const missing = newId();
    expect((await late.ask({ type: "list", games: [game, missing] })).games).toEqual([
      { game, state: white.state },
      { game: missing, state: null },
    ]);
    expect(await late.open(missing)).toMatchObject(refused("no-game"));
  });

  test("a rematch keeps the tokens and swaps the colours", async () => {
    const { white, black, act } = await startTable({ variant: "chess960", control }, 2);
    await act("white", { type: "resign" });
    const answers = await Promise.all(
      [white, black].map((client) => client.act({ type: "offer", offer: "rematch" })),
    );
    await white.reach(Math.max(...answers.map(({ seq }) => seq)));
    const { next, start } = white.state;
    expect(await Promise.all([white.open(next), black.open(next)])).toMatchObject([
      { seat: "black" },
      { seat: "white" },
    ]);
    expect(black.state).toMatchObject({ phase: "playing", start, control });
  });

  test("presence crosses processes, and one who stays away can be claimed against", async () => {
    const { other, white, black, play } = await startTable({ control }, 2);
    const claim = () => white.act({ type: "claim", result: "win" });
    await play("e4 e5");
    await until(() => white.presence.black.here);
    await halls.pass(CLAIM_AFTER_MS);
    expect(await claim()).toMatchObject(refused("not-now"));

    const secondTab = await halls.reconnect(other, black);
    black.close();
    await other.drain();
    expect(secondTab.presence.black.here).toBe(true);
    secondTab.close();
    await until(() => !white.presence.black.here);
    expect(white.presence.black.claimableAt).toBe(Date.now() + CLAIM_AFTER_MS);
    await halls.pass(CLAIM_AFTER_MS - 1);
    expect(await claim()).toMatchObject(refused("not-now"));
    await halls.pass(1);
    await claim();
    expect(white.state.outcome).toMatchObject({ winner: "white", reason: "abandonment" });
  });

  test("the players of a process that dies count as gone", async () => {
    const { other, white } = await startTable({ control }, 2);
    await until(() => white.presence.black.here);
    await halls.stop(other);
    await halls.pass(10_000);
    await until(() => !white.presence.black.here);
    expect(white.presence.black.claimableAt).toBe(Date.now() - 10_000 + CLAIM_AFTER_MS);
  });

  test("a draft closes and a flag falls with nobody connected, on a process that never saw the game", async () => {
    const { hall, game, play } = await startTable({ variant: "arcane", control });
    await play("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3");
    const other = await halls.start();
    await halls.stop(hall);
    const last = async () => (await storedEvents(other, game)).at(-1);
    await halls.pass(20_000 + LAG_QUOTA_MS);
    await until(async () => (await last()).action?.startsWith("draft:"));
    await halls.pass(control.initialMs + LAG_QUOTA_MS);
    await until(async () => (await last()).type === "flagged");
    expect(await last()).toMatchObject({ side: "black" });
  });

  test("time during which the server was down is charged to no one, and makes nobody gone", async () => {
    const { hall, white, play } = await startTable({ control });
    await play("e4 e5");
    await halls.pass(10_000);
    await halls.stop(hall);
    vi.setSystemTime(Date.now() + HOUR);
    const back = await halls.reconnect(await halls.start(), white);
    const since = Date.now() + RECONNECT_MS;
    expect(back.state.clock).toEqual({
      remainingMs: { white: 290_000, black: 300_000 },
      running: "white",
      since,
    });
    expect(back.presence.black.claimableAt).toBe(since + CLAIM_AFTER_MS);
  });

  /** Ten seconds into White's turn of fifteen, the server is gone for an hour. */
  async function afterOutage() {
    const table = await startTable({ control: { initialMs: 15_000, incrementMs: 0 } });
    await table.play("e4 e5");
    await halls.pass(10_000);
    await halls.stop(table.hall);
    vi.setSystemTime(Date.now() + HOUR);
    const hall = await halls.start();
    const waitFor = async (ms) => {
      await halls.pass(ms);
      await hall.room(table.game).settle();
    };
    return { ...table, hall, waitFor };
  }

  test("after an outage, each player's clock waits until that player is back", async () => {
    const { hall, white, black, waitFor } = await afterOutage();
    await waitFor(17_000);
    const first = await halls.reconnect(hall, white);
    expect(first.state.clock.remainingMs).toEqual({ white: 5000, black: 15_000 });
    expect(first.state.clock.since).toBe(Date.now() + 1000);
    await waitFor(3000);
    await first.play("g1f3");
    await waitFor(20_000);
    const second = await halls.reconnect(hall, black);
    expect(second.state.clock.remainingMs).toEqual({ white: 3000, black: 15_000 });
    expect(second.state.clock.since).toBeGreaterThanOrEqual(Date.now());

    // Leaving again is on one's own time.
    second.close();
    await hall.drain();
    expect(first.presence.black).toEqual({ here: false, claimableAt: expect.any(Number) });
    await waitFor(RECONNECT_MS + 15_000 + LAG_QUOTA_MS);
    expect(first.state.outcome).toMatchObject({ winner: "white", reason: "timeout" });
  });

  test("but not for ever", async () => {
    const { hall, black, waitFor } = await afterOutage();
    const waiting = await halls.reconnect(hall, black);
    expect(waiting.presence.white.awaitedUntil).toBe(Date.now() + RECONNECT_MS + LONGEST_RETURN_MS);
    await waitFor(RECONNECT_MS + LONGEST_RETURN_MS + 5000 + LAG_QUOTA_MS - 1);
    expect(waiting.state.phase).toBe("playing");
    await waitFor(1);
    expect(waiting.state.outcome).toMatchObject({ winner: "black", reason: "timeout" });
  });

  test("games expire and are deleted, and the limit on open games follows", async () => {
    const hall = await halls.start({ KEEP_DAYS: "2", MAX_OPEN_GAMES: "2" });
    const table = await sitDown(halls.connect(hall), halls.connect(hall));
    await table.play("f3 e5 g4 Qh4");
    const invitation = await halls.connect(hall).create();
    expect(await halls.connect(hall).create()).toMatchObject(refused("limit"));
    const store = halls.storeOf(hall);
    expect(await store.countOpen()).toBe(1);
    await halls.pass(2 * DAY);
    await until(async () => (await store.read(table.game, 0)).length === 0);
    expect(await store.read(invitation.game, 0)).toHaveLength(1);
    await halls.pass(5 * DAY);
    await until(async () => (await store.countOpen()) === 0);
    expect((await storedEvents(hall, invitation.game)).at(-1)).toMatchObject({ type: "aborted", by: null });
  });

  test("an address that has made too many games can make no more, but can repeat a request", async () => {
    const hall = await halls.start();
    let left = 1;
    const client = halls.connect(hall, () => left-- > 0);
    const { game } = await client.create();
    expect(await client.create()).toMatchObject({ game });
    expect(await client.create({ token: newToken() })).toMatchObject(refused("limit"));
  });

  test("a connection can have only so many games open", async () => {
    const client = halls.connect(await halls.start());
    const games = await Promise.all(
      Array.from({ length: MAX_GAMES_AT_ONCE + 1 }, () => client.create({ token: newToken() })),
    );
    await halls.pass(3000);
    const answers = await Promise.all(games.map(({ game }) => client.open(game)));
    expect(answers.map(({ code }) => code)).toEqual([...Array(MAX_GAMES_AT_ONCE), "limit"]);
  });

  test("fetching a long log counts as many messages", async () => {
    const hall = await halls.start();
    const client = halls.connect(hall);
    const { game } = await client.create();
    const head = { status: "open", variant: "standard", dueAt: Date.now() + DAY };
    const entry = (seq) => ({ format: 1, event: { type: "outage", seq, at: Date.now(), from: 0, to: 0 } });
    await halls
      .storeOf(hall)
      .append(Array.from({ length: 1000 }, (_, n) => ({ game, entry: entry(n + 2), head })));
    let served = 0;
    while ((await client.open(game)).type === "done") served++;
    expect(served).toBe(10);
    expect(client.heard.at(-1)).toMatchObject(refused("too-fast"));
  });

  test.each([
    ["format", (created) => ({ ...created, format: 2 })],
    [
      "card table",
      (created) => ({
        ...created,
        event: { ...created.event, start: { variant: "arcane", deal: 1, version: 99 } },
      }),
    ],
  ])("a log of a newer %s is left alone, and holds up no other game", async (_, renew) => {
    const { hall, game, white, play } = await startTable({ control });
    const store = halls.storeOf(hall);
    const [newer, [created]] = [newId(), await store.read(game, 0)];
    const entry = renew(created);
    await store.append([{ game: newer, entry, head: { status: "open", variant: "standard", dueAt: 0 } }]);
    expect(await halls.connect(hall).open(newer)).toMatchObject({
      message: expect.stringContaining("newer"),
    });
    expect(await white.ask({ type: "list", games: [newer, game] })).toMatchObject({
      games: [{ state: null }, { state: white.state }],
    });
    await play("e4 e5");
    await halls.pass(control.initialMs + LAG_QUOTA_MS);
    await until(() => white.state.outcome);
    expect(await store.read(newer, 0)).toEqual([entry]);
  });

  /** The database's own error for a full disk. */
  async function fillableHall() {
    if (kind === "SQLite") {
      const database = openDatabase(path.join(place.settings.JACKDAW_DATA, "games.sqlite"));
      database.exec("CREATE TABLE ballast (bytes BLOB)");
      // Each entry asks for a new page, as it would if the last were full.
      database.exec(
        "CREATE TRIGGER grow AFTER INSERT ON entries BEGIN INSERT INTO ballast VALUES (zeroblob(9000)); END",
      );
      const setFull = (full) => database.exec(`PRAGMA max_page_count = ${full ? 1 : 2 ** 30}`);
      return { hall: await halls.start({}, sqliteStore(database)), setFull };
    }
    const OUT_OF_DISK_SPACE = 14031;
    const data = { failCommands: ["insert"], errorCode: OUT_OF_DISK_SPACE };
    const setFull = (full) =>
      place.replicaSet.members[0].command({
        configureFailPoint: "failCommand",
        mode: full ? "alwaysOn" : "off",
        data,
      });
    return { hall: await halls.start(), setFull };
  }

  test("a full store refuses the move, tells nobody of it, charges no time, and takes it later", async () => {
    const { hall, setFull } = await fillableHall();
    const { game, white, black, play } = await sitDown(halls.connect(hall), halls.connect(hall), { control });
    await play("e4 e5");
    await halls.pass(1000);
    await setFull(true);
    const move = { id: newId(), seen: 4 };
    for (let attempt = 0; attempt < 3; attempt++) {
      expect(await white.play("g1f3", move)).toMatchObject(refused("unavailable"));
      expect(hall.uptime.isHealthy).toBe(false);
      await halls.pass(1000);
    }
    expect(await halls.connect(hall).create()).toMatchObject(refused("unavailable"));
    expect(black.state.seq).toBe(4);
    expect((await halls.reconnect(hall, black)).state).toEqual(black.state);

    await setFull(false);
    expect(await white.play("g1f3", move)).toMatchObject({ type: "done" });
    expect(black.state).toMatchObject({ plies: 3, clock: { remainingMs: { white: 299_000 } } });
    const heard = black.events;
    expect((await storedEvents(hall, game)).slice(0, heard.length)).toEqual(heard);
  });

  test("a write whose answer is lost is not doubled", async () => {
    const { hall, game, white } = await startTable();
    const store = halls.storeOf(hall);
    const { append } = store;
    vi.spyOn(store, "append").mockImplementationOnce(async (additions) => {
      await append(additions);
      throw new Error("The connection broke");
    });
    const move = { id: newId(), seen: 2 };
    expect(await white.play("e2e4", move)).toMatchObject(refused("unavailable"));
    expect(await white.play("e2e4", move)).toMatchObject({ type: "done", seq: 3 });
    expect(await storedEvents(hall, game)).toHaveLength(3);
  });

  test("reads that arrive together each get their own part of their own log", async () => {
    const { hall, game, play } = await startTable();
    await play("e4 e5");
    const other = await halls.connect(hall).create();
    const reads = [
      [game, 2],
      [other.game, 0],
      [game, 0],
      [newId(), 0],
      [game, 4],
    ];
    const logs = await Promise.all(reads.map((read) => halls.storeOf(hall).read(...read)));
    expect(logs.map((log) => log.map(({ event }) => event.seq))).toEqual([[3, 4], [1], [1, 2, 3, 4], [], []]);
  });

  test("moves that arrive together share a commit", async () => {
    const hall = await halls.start();
    const tables = await Promise.all(
      Array.from({ length: 10 }, () => sitDown(halls.connect(hall), halls.connect(hall))),
    );
    const append = vi.spyOn(halls.storeOf(hall), "append");
    await Promise.all(tables.map(({ play }) => play("e4")));
    expect(append.mock.calls.map(([additions]) => additions.length)).toEqual([10]);
  });
});
