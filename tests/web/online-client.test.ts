// The test plays the server's part by hand. tests/server has the same client against the real one.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Connection } from "../../web/app/online/client/connection";
import { systemClock } from "../../web/app/online/client/ports";
import { Replica } from "../../web/app/online/client/replica";

const GAME = "abcdefghijkl";
const TOKEN = "t".repeat(32);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function memoryNote() {
  let kept;
  return {
    read: () => kept && JSON.parse(kept),
    write: (value) => void (kept = JSON.stringify(value)),
    clear: () => void (kept = undefined),
  };
}
const newStorage = () => ({ seat: memoryNote(), log: memoryNote() });

function network() {
  const sockets = [];
  const connection = new Connection((listener) => {
    const socket = {
      dialledAt: Date.now(),
      closed: false,
      sent: [],
      send: (text) => socket.sent.push(JSON.parse(text)),
      close: () => (socket.closed = true),
      say: (reply) => listener.onMessage(JSON.stringify(reply)),
      drop: () => listener.onClose(),
      all: (type) => socket.sent.filter((request) => request.type === type),
      last: (type) => socket.all(type).at(-1),
    };
    sockets.push(socket);
    return socket;
  }, systemClock);
  const welcome = (socket = sockets.at(-1)) => (socket.say({ type: "welcome", now: Date.now() }), socket);
  return { connection, sockets, welcome };
}

const START = [
  { type: "created", seq: 1, at: 1, by: "white", start: { variant: "standard" }, control: null },
  { type: "joined", seq: 2, at: 2, by: "black" },
];
const played = (seq, action, request?) => ({
  type: "played",
  seq,
  at: seq,
  by: "white",
  action,
  lagMs: 0,
  request,
});

function update(events, seq = events.at(-1).seq) {
  const nothing = { control: null, freeSeat: null, clock: null, draftUntil: null, outcome: null, next: null };
  const offers = { draw: null, takeback: null, rematch: null };
  const game = {
    start: { variant: "standard" },
    phase: "playing",
    underway: true,
    turn: "white",
    position: "",
  };
  return {
    type: "update",
    game: GAME,
    events,
    state: { ...nothing, ...game, offers, seq, updatedAt: seq, plies: Math.max(seq - 2, 0) },
  };
}
const done = ({ id }, seq, seat = "white") => ({ type: "done", id, game: GAME, seq, seat });
const refused = ({ id }, code) => ({ type: "refused", id, code, message: "No." });

function page(storage = newStorage(), token = TOKEN) {
  const net = network();
  const refusals = [];
  const listener = { onChange() {}, onRefusal: (command, { code }) => refusals.push([command.type, code]) };
  const replica = new Replica(GAME, net.connection, storage, listener, token ?? undefined);
  const connect = (events = START, seat = "white") => {
    const socket = net.welcome();
    socket.say(update(events));
    socket.say(done(socket.last("open"), events.length, seat));
    return socket;
  };
  return { ...net, replica, storage, refusals, connect };
}

describe("the connection", () => {
  test.for(["refuses", "ignores"])("tries at most 3 s apart while the server %s it", (manner) => {
    const { connection, sockets } = network();
    connection.listen({});
    for (let step = 0; step < 6000; step++) {
      vi.advanceTimersByTime(100);
      if (manner === "refuses") sockets.at(-1).drop();
    }
    const times = [...sockets.map(({ dialledAt }) => dialledAt), Date.now()];
    expect(Math.max(...times.slice(1).map((time, index) => time - times[index]))).toBeLessThanOrEqual(3000);
    expect(connection.status).toBe("offline");
  });

  test("gets through a network slower than its retries, and keeps one socket", () => {
    const { connection, sockets, welcome } = network();
    connection.listen({});
    vi.advanceTimersByTime(6000);
    welcome(sockets[0]);
    expect(connection.status).toBe("online");
    expect(sockets.filter(({ closed }) => !closed)).toEqual([sockets[0]]);
  });

  test("replaces a socket that has gone silent, sooner after sleep", () => {
    const { connection, sockets, welcome } = network();
    connection.listen({});
    welcome();
    vi.advanceTimersByTime(5000);
    expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
    welcome().say({ type: "pong", sent: Date.now(), now: Date.now(), open: [] });
    connection.check();
    vi.advanceTimersByTime(1500);
    expect(sockets.map(({ closed }) => closed)).toEqual([true, true, false]);
  });

  test("follows the server's time when the device's clock jumps", () => {
    const { connection, welcome } = network();
    connection.listen({});
    const socket = welcome();
    const now = Date.now();
    for (const errorMs of [3_600_000, -3_600_000]) {
      vi.setSystemTime(now + errorMs);
      socket.say({ type: "pong", sent: Date.now() - 100, now, open: [] });
      expect(Math.abs(connection.toLocal(now) - Date.now())).toBeLessThanOrEqual(100);
    }
  });

  test.for([
    [2, "app-too-old"],
    [0, "server-too-old"],
  ])("stops trying a server of protocol %i", ([protocol, status]) => {
    const { connection, sockets } = network();
    connection.listen({});
    sockets[0].say({ type: "incompatible", protocol });
    connection.check();
    expect([connection.status, sockets.length, vi.getTimerCount()]).toEqual([status, 1, 0]);
  });

  test("leaves nothing running once its last game has closed", () => {
    const { replica, connect } = page();
    const socket = connect();
    replica.play("e2e4");
    replica.close();
    expect([socket.closed, vi.getTimerCount()]).toEqual([true, 0]);
  });
});

describe("a move", () => {
  test("shows at once, and stays on the board between its answer and its event", () => {
    const { replica, connect } = page();
    const socket = connect();
    replica.play("e2e4");
    expect(replica.view.actions).toEqual(["e2e4"]);
    const act = socket.last("act");
    socket.say(done(act, 3));
    expect(replica.view.actions).toEqual(["e2e4"]);
    expect(socket.last("open").after).toBe(1);
    socket.say(update([START[1], played(3, "e2e4", act.id)]));
    expect(replica.view).toMatchObject({ actions: ["e2e4"], pending: [] });
  });

  test("is sent again unchanged after a reload, a busy store and silence", () => {
    const before = page();
    const first = before.connect();
    before.replica.play("e2e4");
    before.replica.close();

    const { replica, connect } = page(before.storage, null);
    expect(replica.view).toMatchObject({ actions: ["e2e4"], seat: "white", synced: false });
    const socket = connect();
    socket.say(refused(socket.last("act"), "unavailable"));
    expect(replica.view.link).toBe("busy");
    vi.advanceTimersByTime(4000);
    expect(socket.all("act")).toEqual(Array(3).fill(first.last("act")));
    socket.say(update([played(3, "e2e4", first.last("act").id)]));
    expect(replica.view).toMatchObject({ link: "online", actions: ["e2e4"], pending: [] });
  });

  test("that follows another waits for it", () => {
    const { replica, connect } = page();
    const socket = connect();
    replica.play("draft:crown,swap");
    replica.play("e2e4");
    expect(socket.all("act")).toHaveLength(1);
    socket.say(update([played(3, "draft:crown,swap", socket.last("act").id)]));
    expect(socket.last("act")).toMatchObject({ seen: 3, command: { action: "e2e4" } });
  });

  test("that is refused takes with it all that was built on it, but for a resignation", () => {
    const { replica, connect, refusals } = page();
    const socket = connect();
    replica.play("draft:crown,swap");
    replica.play("e2e4");
    replica.act({ type: "resign" });
    socket.say(refused(socket.last("act"), "stale"));
    expect(replica.view).toMatchObject({ actions: [], pending: [{ type: "resign" }] });
    expect(refusals).toEqual([["play", "stale"]]);
  });

  test("made in one tab is kept and sent by another", () => {
    const one = page();
    const other = page(one.storage);
    one.connect();
    const socket = other.connect();
    one.replica.play("e2e4");
    one.replica.close();
    other.replica.act({ type: "offer", offer: "draw" });
    expect(other.replica.view.actions).toEqual(["e2e4"]);
    expect(socket.last("act").command.action).toBe("e2e4");
    expect(one.storage.seat.read().pending).toHaveLength(2);
  });
});

describe("the log", () => {
  test("ignores repeats, and asks for what a gap or a pong shows to be missing", () => {
    const { replica, connect } = page();
    const socket = connect();
    socket.say(update([played(4, "e7e5")]));
    expect(replica.view.actions).toEqual([]);
    socket.say(update([played(3, "e2e4"), played(4, "e7e5")]));
    socket.say(done(socket.last("open"), 4));
    socket.say(update([played(3, "e2e4")]));
    expect(replica.view).toMatchObject({ actions: ["e2e4", "e7e5"], state: { seq: 4 } });
    const seats = { white: { here: true, claimableAt: null }, black: { here: false, claimableAt: 9 } };
    socket.say({ type: "pong", sent: 0, now: 0, open: [{ game: GAME, seq: 5, seats }] });
    expect(socket.last("open").after).toBe(3);
  });

  test.for([
    ["is behind", [], 2],
    ["tells another story", [{ ...played(3, "d2d4"), at: 99 }], 3],
  ])("is fetched afresh from a restored server that %s", ([, events, seq]) => {
    const { replica, connect, welcome } = page();
    connect([...START, played(3, "e2e4")]).drop();
    vi.advanceTimersByTime(400);
    const socket = welcome();
    const open = socket.last("open");
    socket.say(update(events, seq));
    socket.say(done(open, seq));
    expect(socket.last("open").after).toBe(0);
    socket.say(update([...START, ...events]));
    expect(replica.view.actions).toEqual(events.map(({ action }) => action));
  });
});

describe("a seat", () => {
  test("is stored before Join is sent, and dropped if another was quicker", () => {
    const { replica, connect, storage, refusals } = page(newStorage(), null);
    const socket = connect(START, null);
    expect(storage.seat.read()).toBeUndefined();
    replica.act({ type: "join" });
    expect(storage.seat.read().token).toBe(socket.last("act").token);
    socket.say(refused(socket.last("act"), "seats-taken"));
    socket.say(done(socket.last("open"), 2, null));
    expect([storage.seat.read(), replica.view.seat, refusals]).toEqual([
      undefined,
      null,
      [["join", "seats-taken"]],
    ]);
  });

  test("that one tab has taken is not lost by another, which is told late that it has none", () => {
    const joiner = page(newStorage(), null);
    const [unaware, aware] = [page(joiner.storage, null), page(joiner.storage, null)];
    const early = unaware.welcome();
    const socket = joiner.connect(START.slice(0, 1), null);
    joiner.replica.act({ type: "join" });
    const later = aware.welcome();
    socket.say(update([{ ...START[1], request: socket.last("act").id }]));
    for (const slow of [early, later]) slow.say(done(slow.last("open"), 1, null));
    expect(joiner.storage.seat.read()).toMatchObject({ token: socket.last("act").token, color: "black" });
  });

  test("works in memory where storage fails", () => {
    const broken = { read() {}, write() {}, clear() {} };
    const { replica, connect } = page({ seat: broken, log: broken });
    const socket = connect();
    replica.play("e2e4");
    expect(socket.last("act").token).toBe(TOKEN);
  });
});
