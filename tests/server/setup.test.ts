import { homedir } from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { createLog } from "../../web/server/log.ts";
import { readSettings } from "../../web/server/settings.ts";
import { namesDatabase } from "../../web/server/store/mongo-schema.ts";

test("the games' folder does not depend on where the server is started", () => {
  const folderWith = (XDG_DATA_HOME) => readSettings({ XDG_DATA_HOME }).JACKDAW_DATA;
  expect(folderWith("")).toBe(path.join(homedir(), ".local/share/jackdaw"));
  expect(folderWith("/data")).toBe("/data/jackdaw");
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
