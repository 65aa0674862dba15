import { homedir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { createLog } from "../../web/server/log.ts";
import { isAllowedOrigin } from "../../web/server/net/origins.ts";
import { readSettings } from "../../web/server/settings.ts";
import { namesDatabase } from "../../web/server/store/mongo-schema.ts";

test("the games' folder does not depend on where the server is started", () => {
  const folderWith = (XDG_DATA_HOME) => readSettings({ XDG_DATA_HOME }).JACKDAW_DATA;
  expect(folderWith("")).toBe(path.join(homedir(), ".local/share/jackdaw"));
  expect(folderWith("/data")).toBe("/data/jackdaw");
});

test("a name on plain HTTP is the server's own only if it listens beyond the loopback address", () => {
  const page = { origin: "http://desk.lan:8080", host: "desk.lan:8080" };
  const hosts = ["", "localhost", "127.0.0.2", "::1", "0.0.0.0", "::", "desk.lan"];
  expect(hosts.filter((HOST) => isAllowedOrigin(page, readSettings({ HOST })))).toEqual(hosts.slice(4));
  expect(isAllowedOrigin(page, readSettings({ ALLOWED_ORIGINS: page.origin }))).toBe(true);
});

test("a path among an address's options is not a database's name", () => {
  const named = ["mongodb://a,b/games", "mongodb+srv://user:word@a/games?w=1"];
  const unnamed = ["mongodb://a", "mongodb://a/", "mongodb://a/?w=1", "mongodb://a?tlsCAFile=/etc/ca.pem"];
  expect([...named, ...unnamed].filter(namesDatabase)).toEqual(named);
});

test("a logged error has its cause, and not what was being written", () => {
  const lines = [];
  const err = Object.assign(new Error("No room", { cause: new Error("The disk is full") }), {
    code: 14031,
    writeErrors: [{ op: { entry: { seats: { white: "a-seat-hash" } } } }],
  });
  createLog("info", { write: (line) => lines.push(line) }).error({ err }, "Something failed");
  expect(JSON.parse(lines[0]).err).toMatchObject({ code: 14031, message: "No room: The disk is full" });
  expect(lines[0]).not.toContain("a-seat-hash");
});
