import { expect, test } from "vitest";
import { discovery } from "../../web/app/online/discovery-plugin";
import { findLink, invitationLink, isLocal, seatLink, tokenIn } from "../../web/app/online/links";

const ID = "abc_DEF-1234";
const TOKEN = "t".repeat(32);
const PAGE = `https://chess.example/play/index.html?from=mail#/online/${ID}?seat=${TOKEN}`;

test("an invitation holds nothing of the page's own query or seat", () => {
  expect(invitationLink(PAGE, ID)).toBe(`https://chess.example/play/#/online/${ID}`);
});

test("a seat's token is in the fragment alone", () => {
  const { hash, pathname, search } = new URL(seatLink(PAGE, ID, TOKEN));
  expect(pathname + search).toBe("/play/");
  expect(tokenIn(hash.split("?")[1])).toBe(TOKEN);
  expect([tokenIn("seat=short"), tokenIn("")]).toEqual([null, undefined]);
});

test.for([
  [`https://chess.example/#/online/${ID}`, { route: `online/${ID}`, seatOrigin: null }],
  [
    `Play chess with me\n<http://10.0.0.2:8080/a/#/online/${ID}>.`,
    { route: `online/${ID}`, seatOrigin: null },
  ],
  [`chess.example/#/online/${ID}`, { route: `online/${ID}`, seatOrigin: null }],
  [PAGE, { route: `online/${ID}?seat=${TOKEN}`, seatOrigin: "https://chess.example" }],
  [`https://chess.example/#/online/${ID.slice(1)}`, null],
  ["https://chess.example/#/online/new", null],
  ["1. e4 e5", null],
])("finds the link in %j", ([pasted, link]) => {
  expect(findLink(pasted)).toEqual(link);
});

test("knows the addresses that lead each device to itself", () => {
  const local = (host: string) => isLocal(new URL(`http://${host}/`));
  expect(["localhost:8080", "app.localhost", "127.0.0.1", "127.1.2.3", "[::1]", "0.0.0.0"].every(local)).toBe(
    true,
  );
  expect(["chess.example", "192.168.1.4", "localhost.example", "127.example"].some(local)).toBe(false);
});

test("the build lets the page reach the server that it names, and refuses a bad address", () => {
  const policy = (setting) => discovery(setting).transformIndexHtml("connect-src 'self'");
  expect(policy("https://games.example/chess")).toBe(
    "connect-src https://games.example wss://games.example 'self'",
  );
  expect(policy(" ")).toBe("connect-src 'self'");
  for (const bad of ["games.example", "ftp://games.example", "https://games.example/?a"])
    expect(() => discovery(bad)).toThrow(/JACKDAW_SERVER must be/);
});
