import { expect } from "vitest";
import { openTab, PLAIN_HTTP_NAME } from "./support/fixtures";
import {
  alternate,
  confirm,
  expectStoredGames,
  invitationOf,
  startGame,
  tapLine,
  test,
} from "./support/online";
import { PATIENCE } from "./support/tab";

const main = (tab) => tab.page.getByRole("main");

test("two browsers finish a chess game across a reload and a server restart", async ({
  visit,
  secondBrowser,
  server,
}) => {
  const white = await visit();
  const black = await visit({}, secondBrowser);
  const addresses: string[] = [];
  white.page.on("request", (request) => addresses.push(request.url()));
  white.page.on("websocket", (socket) => addresses.push(socket.url()));
  const invitation = await startGame(white, black, "minutes=5");
  expect(invitation).toMatch(/\/#\/online\/[\w-]{12}$/);
  expect(white.page.url()).toBe(invitation);

  await alternate(white, black, "e2e4 e7e5");
  await black.page.reload();
  await black.expectMoves("e4 e5");
  await alternate(white, black, "f1c4 b8c6");

  await server.kill();
  await white.expectStatus("You are offline");
  await white.move("d1h5");
  await white.expectText(main(white), "Your move is kept");
  await white.expectSquares("h5, white queen");
  await server.restart();
  await black.expectMoves("e4 e5 Bc4 Nc6 Qh5");

  await alternate(black, white, "g8f6 h5f7");
  await white.expectEnding(/You won\s+Checkmate/);
  await black.expectEnding(/You lost\s+Checkmate/);

  const token = await white.page.evaluate(
    (id) => JSON.parse(localStorage[`jackdaw.online.seat.${id}`]).token,
    invitation.slice(-12),
  );
  expect([...addresses, server.log].join()).not.toContain(token);
  expect(addresses.join()).not.toMatch(/search-|nnue/);

  await black.page.reload();
  await black.button("Review").tap();
  await black.page.waitForURL(/#\/analysis\?id=/);
  const [record] = await expectStoredGames(black, 1);
  expect(record).toMatchObject({ opponent: { kind: "online", color: "white" } });
  expect(record.pgn).toContain("4. Qxf7# 1-0");
});

test("a move made offline outlasts a reload, and is sent from the home screen", async ({ visit, server }) => {
  const white = await visit({ serviceWorkers: "allow" });
  const black = await visit();
  await startGame(white, black, "");
  await white.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await server.kill();
  await white.page.reload();
  await white.expectStatus("You are offline");
  await white.move("d2d4");
  await white.expectMoves("d4");
  await white.goto("");
  await white.page.reload();
  await white.expectText(main(white), /You are offline[^]*Sending your move/);

  await server.restart();
  await black.expectMoves("d4");
  await white.expectText(main(white), "Opponent’s move");
  await black.move("d7d5");
  await white.page.getByRole("link", { name: /Your move/ }).tap();
  await white.expectMoves("d4 d5");

  // The game ends while one player is elsewhere, and reaches their library once.
  await white.goto("");
  await confirm(black, "Resign");
  await white.expectText(main(white), /Past games\s+You won/);
  await white.button("Delete game").tap();
  await white.button("Delete").tap();
  await expectStoredGames(white, 0);
  await white.page.goto(black.page.url());
  await white.expectEnding(/You won\s+Black resigned/);
  expect(await white.storedGames()).toEqual([]);

  const health = await white.page.goto(`${server.url}health`);
  expect(await health.json()).toMatchObject({ status: "ok" });
});

test("premoves, offers, a rematch and an abort", async ({ visit }) => {
  const [host, guest] = [await visit(), await visit()];
  const invitation = await startGame(host, guest);
  await guest.move("e7e5");
  await host.move("e2e4");
  await host.expectMoves("e4 e5");

  // The takeback drops the premove that was made before it.
  await host.move("g1f3");
  await guest.expectPlies(3);
  await host.move("f3e5");
  await host.button("Takeback").tap();
  await guest.button("Accept").tap();
  await host.expectMoves("e4 e5");
  await alternate(host, guest, "g1f3 b8c6");
  await host.expectStatus("Your move");

  await confirm(host, "Draw", "Offer draw");
  await guest.button("Decline").tap();
  await host.expectText(host.page.getByRole("status"), "declines a draw");
  await confirm(guest, "Draw", "Offer draw");
  await host.button("Accept").waitFor();
  await guest.button("Cancel draw").tap();
  await confirm(host, "Draw", "Offer draw");
  await guest.button("Accept").tap();
  await host.expectEnding(/Draw\s+By agreement/);
  await host.expectMoves("e4 e5 Nf3 Nc6");

  await host.button("Rematch").tap();
  await guest.button("Accept rematch").tap();
  await guest.expectStatus("Your move");
  await host.expectStatus("White to move");
  expect(host.page.url()).toBe(guest.page.url());
  expect(host.page.url()).not.toBe(invitation);
  await confirm(guest, "Abort");
  await host.expectEnding(/Game aborted\s+White called it off/);
  await expectStoredGames(host, 1);
});

test("onlookers, a second tab, and a seat that moves to another browser", async ({ visit, server }) => {
  const [white, black, other] = [await visit(), await visit(), await visit()];
  const invitation = await startGame(white, black, "variant=chess960");

  await other.goto("");
  const paste = async (text: string) => {
    await other.page.getByLabel("Paste an invitation").fill(text);
    await other.button("Open").tap();
  };
  await paste("hello");
  await other.expectAlert(/not an invitation/);
  await paste(`Play chess with me ${invitation}.`);
  await other.expectText(main(other), "Watching · No clock · Chess960");
  await other.move("a2a3");
  expect(await other.button("Abort").count()).toBe(0);

  const second = await openTab(white.page.context(), server.url);
  await second.page.goto(invitation);
  await alternate(second, black, "b2b3 b7b6");
  await alternate(white, black, "c2c3 c7c6");
  for (const tab of [second, other]) await tab.expectMoves("b3 b6 c3 c6");

  await other.page.goto(`${invitation}?seat=${"x".repeat(32)}`);
  await other.expectAlert(/holds no seat/);
  await white.button("Share this game").tap();
  await white.button("Play from another browser").tap();
  const seatLink = await white.page.getByLabel("Private link to your seat", { exact: true }).inputValue();
  await black.page.goto(seatLink);
  await black.expectAlert(/already holds the other seat/);
  await black.button("Close").tap();
  await white.page.context().close();
  await black.expectText(main(black), /Opponent\s+Away/);

  await other.goto("");
  await paste(seatLink);
  await other.expectStatus("Your move");
  expect(other.page.url()).toBe(invitation);
  await black.expectText(main(black), /Opponent\s+Online/);
  await alternate(other, black, "d2d3 d7d6");
});

test("a page that wakes with a dead socket catches up, and can claim from an opponent who has left", async ({
  visit,
}) => {
  const [white, black] = [await visit(), await visit()];
  const line = await tapLine(white);
  await startGame(white, black);
  await alternate(white, black, "e2e4 e7e5 g1f3");
  await white.setHidden(true);
  line.cut = true;
  await black.move("b8c6");
  await black.expectStatus("White to move");
  await white.setHidden(false);
  await white.expectStatus("You are offline");
  line.cut = false;
  await white.expectMoves("e4 e5 Nf3 Nc6");

  // The page is told that the minute has passed. The server knows better, and its word stands.
  line.edit = (reply) => {
    if (reply.type === "presence" && !reply.seats.black.here) reply.seats.black.claimableAt -= 60_000;
    return reply;
  };
  await black.page.close();
  await white.button("Claim win").tap();
  await white.expectText(white.page.getByRole("status"), "has not been gone long enough");
});

test("says why a link leads nowhere, or only to this device, and when the app is too old", async ({
  visit,
  server,
}) => {
  const [host, guest] = [await visit(), await visit()];
  await host.goto("online/new?minutes=many");
  await host.expectAlert(/“minutes” must be/);
  await host.goto("online/abcdefghijkl");
  await host.expectAlert(/no such game/);

  await host.goto("");
  await host.button("Play online").tap();
  await host.page.getByRole("radio", { name: "3+2" }).tap();
  await host.page.getByRole("radio", { name: "Black" }).tap();
  await host.button("Create invitation").tap();
  await host.expectText(main(host), /works only on this device[^]*You play Black\s+3\+2 · Standard/);
  const invitation = await invitationOf(host);
  await guest.page.goto(invitation);
  await guest.expectText(main(guest), "You play White");
  await host.button("Cancel invitation").tap();
  await guest.expectAlert(/was cancelled/);
  await host.button("Play online").waitFor();

  await guest.page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await guest.page.goto(`${server.url.replace("127.0.0.1", PLAIN_HTTP_NAME)}#/online/new`);
  await guest.button("Share").tap();
  expect(await guest.page.evaluate(() => window.shared.url)).toBe(await invitationOf(guest));
  expect(await main(guest).innerText()).not.toContain("only on this device");

  const line = await tapLine(guest);
  line.edit = () => ({ type: "incompatible", protocol: 1000 });
  await guest.page.reload();
  await guest.expectAlert(/too old to play online/);
  line.edit = (reply) => reply;
  await guest.button("Update").tap();
  await expect.poll(() => invitationOf(guest), PATIENCE).toContain("#/online/");
});
