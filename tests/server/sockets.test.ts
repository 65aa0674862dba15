// The built server as a process, over real sockets.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MAX_MESSAGE_BYTES, PROTOCOL } from "../../web/protocol/index.ts";
import { MAX_FRAME_BYTES, ORIGIN_NOTICES_PER_HOUR } from "../../web/server/net/gateway.ts";
import { openDatabase } from "../../web/server/store/sqlite-schema.ts";
import { removeFolder, temporaryFolder } from "./support/child.mjs";
import { Client, newId, newToken, sitDown } from "./support/client.mjs";
import { PROGRAM, startServer } from "./support/process.mjs";
import { until } from "./support/wait.mjs";

const run = (env, ...args) => spawnSync(process.execPath, [PROGRAM, ...args], { env, encoding: "utf8" });
const seatTwo = async ({ url }) => sitDown(await Client.connect(url), await Client.connect(url));

async function serverFor(settings) {
  const server = await startServer(settings);
  onTestFinished(() => server.stop());
  return server;
}

function folderForTest() {
  const folder = temporaryFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}

describe("one server", () => {
  let server;
  beforeAll(async () => {
    server = await startServer({
      ALLOWED_ORIGINS: "https://chess.example/, https://b.example",
      LOG_LEVEL: "debug",
    });
  });
  afterAll(() => server.stop());

  test("serves the app, its own address and its health, on the loopback address", async () => {
    expect(new URL(server.url).hostname).toBe("127.0.0.1");
    expect(await (await fetch(server.url)).text()).toContain("<!doctype html>");
    expect(await (await fetch(`${server.url}online.json?fresh`)).json()).toEqual({ server: "./" });
    expect(await (await fetch(`${server.url}health`)).json()).toMatchObject({
      status: "ok",
      protocol: PROTOCOL,
    });
  });

  test("admits its own origin and the allowed ones alone", async () => {
    const attempt = (origin) => Client.connect(server.url, { origin }).then((client) => client.close());
    for (const origin of [new URL(server.url).origin, "https://chess.example"]) await attempt(origin);
    for (const origin of ["https://chess.example.net", "http://chess.example", "http://127.0.0.1:1", "null"])
      await expect(attempt(origin), origin).rejects.toThrow("403");
  });

  test("refuses a page that has only pointed its own name at the loopback address", async () => {
    const attempt = (origin) =>
      Client.connect(server.url, { origin, headers: { Host: new URL(origin).host } }).then((client) =>
        client.close(),
      );
    const { port } = new URL(server.url);
    for (const name of ["localhost", "app.localhost", "[::1]"]) await attempt(`http://${name}:${port}`);
    await attempt("https://behind-a-proxy.example");
    for (const name of ["rebound.example", "localhost.example", "127.0.0.1.example", "notlocalhost"])
      await expect(attempt(`http://${name}:${port}`), name).rejects.toThrow("403");
  });

  test("tells an app of another protocol which one it speaks", async () => {
    const client = await Client.connect(server.url, { protocol: PROTOCOL - 1 });
    expect(await client.closed).toBe(1002);
    expect(client.heard).toEqual([{ type: "incompatible", protocol: PROTOCOL }]);
  });

  test("refuses bad messages with their cause, while another game goes on", async () => {
    const table = await seatTwo(server);
    const rogue = await Client.connect(server.url);
    const act = { type: "act", id: newId(), game: table.game, token: newToken(), seen: 2 };
    const create = { type: "create", id: newId(), token: newToken(), variant: "standard", color: "white" };
    const cases = [
      ["", /not JSON/],
      ["null", /Object/],
      ["[".repeat(2000) + "]".repeat(2000), /type/],
      ['{"type":"__proto__"}', /type/],
      [" ".repeat(MAX_MESSAGE_BYTES + 1), /4096 bytes/],
      [{ ...act, command: { type: "flag" } }, /command\.type/],
      [{ ...act, command: { type: "play", action: "e2e4", thoughtMs: -1 } }, /thoughtMs/],
      [{ ...act, game: { $ne: null }, command: { type: "join" } }, /game/],
      [{ ...act, token: "short", command: { type: "join" } }, /token/],
      [{ ...create, control: { initialMs: 1, incrementMs: 0 } }, /initialMs/],
      [{ type: "list", id: newId(), games: Array(51).fill(table.game) }, /games/],
    ];
    for (const [index, [message, cause]] of cases.entries()) {
      rogue.send(typeof message === "string" ? message : JSON.stringify(message));
      const answer = await until(() => rogue.all("refused")[index]);
      expect(answer).toMatchObject({
        id: message.id ?? null,
        code: "malformed",
        message: expect.stringMatching(cause),
      });
    }
    expect(await rogue.ask({ ...act, command: { type: "resign" } })).toMatchObject({ code: "no-seat" });
    expect(await table.black.play("e7e5")).toMatchObject({ code: "not-your-turn" });
    expect(await table.white.play("e2e5")).toMatchObject({
      code: "illegal",
      message: expect.stringContaining("e2e5"),
    });
    await table.play("e4 e5");
  });

  test.each([
    ["a huge message", 1009, (socket) => socket.send("x".repeat(MAX_FRAME_BYTES + 1))],
    ["a binary message", 1003, (socket) => socket.send(Buffer.from("{}"))],
    ["broken UTF-8", 1007, (socket) => socket.send(Buffer.from([0xff]), { binary: false })],
    [
      "a flood of messages",
      1008,
      (socket) => Array.from({ length: 3000 }, () => socket.send('{"type":"ping","sent":0}')),
    ],
    ["a flood of pings", 1008, (socket) => Array.from({ length: 3000 }, () => socket.ping())],
  ])("closes the socket that sends %s, and no other", async (_, code, misbehave) => {
    const table = await seatTwo(server);
    const rogue = await Client.connect(server.url);
    misbehave(rogue.socket);
    await table.play("e4 e5 Nf3");
    expect(await rogue.closed).toBe(code);
    if (code === 1008) expect(rogue.all("refused")[0]).toMatchObject({ code: "too-fast" });
    await table.play("Nc6");
  });

  test("logs JSON lines with no token in them, and stops cleanly", async () => {
    const { game, white, black, play } = await seatTwo(server);
    await play("e4");
    await white.ask({ type: white.token, game: white.token });
    expect(await server.kill("SIGTERM")).toBe(0);
    expect(await white.closed).toBe(1001);
    const lines = server.log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(expect.objectContaining({ game, event: "played" }));
    expect(lines.at(-1).msg).toBe("Stopped");
    for (const { token } of [white, black]) expect(server.log).not.toContain(token);
  });
});

describe("limits", () => {
  const from = (address) => ({ headers: { "X-Forwarded-For": address } });

  test("count an address's connections and games, and believe a proxy only when told to", async () => {
    const { url } = await serverFor({ MAX_CONNECTIONS_PER_ADDRESS: "2", GAMES_PER_HOUR: "1" });
    const [first, second] = [await Client.connect(url), await Client.connect(url)];
    await expect(Client.connect(url, from("192.0.2.1"))).rejects.toThrow("429");
    expect([await first.create(), await second.create()]).toMatchObject([
      { type: "done" },
      { code: "limit" },
    ]);
    await first.close();
    await until(async () => (await (await fetch(`${url}health`)).json()).connections === 1);
    await Client.connect(url);
  });

  test("count an address's plain requests, but never refuse the health check", async () => {
    const { url } = await serverFor({ TRUSTED_PROXIES: "loopback", REQUESTS_PER_MINUTE: "1" });
    const statusOf = async (path, address) => (await fetch(url + path, from(address))).status;
    expect(await statusOf("", "192.0.2.1")).toBe(200);
    for (const path of ["", "online.json"]) expect(await statusOf(path, "192.0.2.1")).toBe(429);
    expect(await statusOf("health", "192.0.2.1")).toBe(200);
    expect(await statusOf("", "192.0.2.2")).toBe(200);
  });

  test("keep refused origins from filling the log", async () => {
    const server = await serverFor({});
    for (let count = 0; count < 2 * ORIGIN_NOTICES_PER_HOUR; count++)
      await expect(Client.connect(server.url, { origin: "https://other.example" })).rejects.toThrow("403");
    await server.kill("SIGTERM");
    expect(server.log.match(/other\.example/g)).toHaveLength(ORIGIN_NOTICES_PER_HOUR);
  });

  test("behind a proxy, count each client, an IPv6 network as one, and all together", async () => {
    const { url } = await serverFor({
      TRUSTED_PROXIES: "loopback",
      MAX_CONNECTIONS_PER_ADDRESS: "1",
      MAX_CONNECTIONS: "3",
    });
    for (const address of ["192.0.2.1", "2001:db8::1"]) await Client.connect(url, from(address));
    for (const address of ["192.0.2.9, 192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"])
      await expect(Client.connect(url, from(address)), address).rejects.toThrow("429");
    await Client.connect(url, from("not an address"));
    await expect(Client.connect(url, from("192.0.2.2"))).rejects.toThrow("503");
  });
});

describe("the command", () => {
  test.each([
    [{ KEEP_DAYS: "0" }, "KEEP_DAYS must be a whole number"],
    [{ ALLOWED_ORIGINS: "https://chess.example/app" }, "ALLOWED_ORIGINS must list origins"],
    [{ TRUSTED_PROXIES: "yes" }, "TRUSTED_PROXIES must list"],
    [{ MONGODB_URI: "user:secret@host" }, "MONGODB_URI must start with"],
    [{ MONGODB_URI: "mongodb://user:secret@" }, "cannot open the database at MONGODB_URI"],
    [{ PORT: "http" }, "PORT must be a number"],
  ])("names what is wrong with %o", (settings, complaint) => {
    const { status, stderr } = run({ JACKDAW_DATA: folderForTest(), ...settings });
    expect([status, stderr]).toEqual([1, expect.stringContaining(complaint)]);
    expect(stderr).not.toContain("secret");
  });

  test("syncs every commit, and will not touch a newer version's file", () => {
    const JACKDAW_DATA = folderForTest();
    const database = openDatabase(path.join(JACKDAW_DATA, "games.sqlite"));
    expect(database.prepare("PRAGMA synchronous").get()).toEqual({ synchronous: 2 });
    database.exec("PRAGMA user_version = 99");
    database.close();
    expect(run({ JACKDAW_DATA }).stderr).toContain("newer version");
  });

  test("backs up a running server, and the copy serves the game", async () => {
    const server = await serverFor({});
    const { game, white, play } = await seatTwo(server);
    await play("e4 e5");
    const JACKDAW_DATA = path.join(folderForTest(), "restored");
    const file = path.join(JACKDAW_DATA, "games.sqlite");
    mkdirSync(JACKDAW_DATA);
    expect(run(server.env, "backup", file)).toMatchObject({ status: 0, stderr: "" });
    expect(run(server.env, "backup", file).stderr).toContain("exists");
    const stored = readdirSync(server.env.JACKDAW_DATA).map((name) =>
      path.join(server.env.JACKDAW_DATA, name),
    );
    for (const each of [file, ...stored]) expect(statSync(each).mode & 0o777, each).toBe(0o600);

    const back = await Client.connect((await serverFor({ JACKDAW_DATA })).url);
    back.token = white.token;
    await back.open(game);
    expect(await back.play("g1f3")).toMatchObject({ type: "done", seq: 5 });
  });
});
