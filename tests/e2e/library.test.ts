import { readFileSync } from "node:fs";
import { createArcane } from "jackdaw-chess";
import { expect } from "vitest";
import { mockSites, openTab, test } from "./support/fixtures";
import { AMATEUR_GAME, BROKEN_GAME, importText, SECOND_GAME } from "./support/study-scenes";
import type { Tab } from "./support/tab";

const SERVICES = /^https:\/\/(lichess\.org|api\.chess\.com)\//;
const CORS = { "Access-Control-Allow-Origin": "*" };

const pickFile = (tab: Tab, name: string, buffer: Buffer) =>
  tab.page.locator("input[type=file]").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
const expectReport = (tab: Tab, text: string | RegExp) =>
  tab.expectText(tab.page.locator(".import-status"), text);
const expectFound = (tab: Tab, text: RegExp) => tab.expectText(tab.page.locator(".library-count"), text);

test("a file is imported once, its faults are listed, and a backup restores it elsewhere", async ({
  tab,
  newPhone,
  host,
}) => {
  const { page } = tab;
  await tab.play("play?opponent=human");
  await tab.move("f2f4");
  await tab.expectStored("1. f4");
  await tab.goto("import");
  const file = Buffer.from([BROKEN_GAME, AMATEUR_GAME, SECOND_GAME].join("\n\n"), "latin1");
  await pickFile(tab, "club.pgn", file);
  await expectReport(tab, /3 games added, 1 broken[^]*club.pgn: Game 1, line 4, column 13 Ke3/);
  await pickFile(tab, "club.pgn", file);
  await expectReport(tab, "0 games added, 3 already in the library");

  await page.getByRole("link", { name: "Open the library" }).click();
  await expectFound(tab, /^4 games/);
  await page.getByLabel("Player").fill("ben");
  await expectFound(tab, /^2 of 4/);
  await page.getByLabel("Opening or ECO").fill("sicilian");
  await expectFound(tab, /^1 of 4/);
  const [download] = await Promise.all([page.waitForEvent("download"), tab.button("Back up").click()]);
  const backup = readFileSync(await download.path());
  await tab.button("Delete these games").click();
  await tab.button("Delete").click();
  await expectFound(tab, /^0 of 3/);

  const other = await openTab(await newPhone(), host.url);
  await other.goto("library");
  await pickFile(other, "cut.gz", backup.subarray(0, -9));
  await other.expectAlert(/cut short or damaged/);
  await pickFile(other, "backup.gz", backup);
  await expectFound(other, /^4 games/);
  await other.page.getByRole("link", { name: "Anna Løvik" }).waitFor();
});

test("an import can be cancelled", async ({ tab, host }) => {
  const release = host.delay(/jobs\.worker/);
  await importText(tab, AMATEUR_GAME);
  await tab.button("Cancel").click();
  await expectReport(tab, "Import cancelled");
  release();
  await tab.goto("library");
  await tab.page.getByText("No games yet").waitFor();
});

test("games are fetched when asked for, and open facing the remembered player", async ({ tab }) => {
  const { page } = tab;
  const asked: string[] = [];
  await mockSites(page.context(), SERVICES, (route) => {
    const { pathname } = new URL(route.request().url());
    asked.push(pathname);
    const body = {
      "/api/games/user/ben": JSON.stringify({ pgn: AMATEUR_GAME }),
      "/game/export/abcd1234": SECOND_GAME,
    }[pathname];
    return route.fulfill({ status: body ? 200 : 404, body: body ?? "", headers: CORS });
  });
  await tab.goto("import");
  await page.getByRole("radio", { name: "chess.com" }).check();
  await page.getByLabel("Username").fill("nobody");
  expect(asked).toEqual([]);
  await tab.button("Fetch games").click();
  await tab.expectAlert(/chess.com has no player named “nobody”/);
  await page.getByRole("radio", { name: "lichess" }).check();
  await page.getByLabel("Username").fill("ben");
  await tab.button("Fetch games").click();
  await page.getByRole("link", { name: "Open the game" }).click();
  expect(await page.locator("[data-square]").first().getAttribute("data-square")).toBe("h1");

  await importText(tab, "https://lichess.org/abcd1234wxyz#12");
  await tab.expectStatus("Ben – Carla");
});

test("a shared file opens, offline too, and so does a dropped one", async ({ newPhone, host }) => {
  const tab = await openTab(await newPhone({ serviceWorkers: "allow" }), host.url);
  const { page } = tab;
  await tab.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  host.stop();
  await page.evaluate(() => {
    const form = `<form method="post" action="share" enctype="multipart/form-data"><input type="file" name="files">`;
    document.body.insertAdjacentHTML("beforeend", form);
  });
  await pickFile(tab, "game.pgn", Buffer.from(SECOND_GAME));
  await page.evaluate(() => document.forms[0]?.submit());
  await tab.expectStatus("Ben – Carla");
  await page.locator(".jd-line b").first().waitFor();

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["4k3/8/8/8/8/8/8/Q3K3 w\n"], "position.fen"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await tab.expectSquares("a1, white queen");
});

test("a season is claimed, reviewed at one tap and retried, and the list keeps its place", async ({
  tab,
}) => {
  const { page } = tab;
  const season = ["Cy", "Di", "Ed"].map(
    (name) => `[White "Réti, R"]\n[Black "${name}"]\n\n1. f3 e5 2. g4 0-1`,
  );
  await importText(tab, season.join("\n\n"));
  await page.getByRole("link", { name: "Open the library" }).click();
  await page.getByRole("group", { name: "Are you Réti, R?" }).getByRole("button", { name: "Yes" }).click();
  await page.locator('[data-fortune="lost"]').first().waitFor();
  await tab.button("Review all").click();
  await page.getByText("3 games reviewed").waitFor();
  await page.getByRole("link", { name: /Ed.*Accuracy \d+%/ }).click();
  await page.getByRole("link", { name: "Retry your mistakes" }).waitFor();
  await tab.button("Back").click();
  await tab.expectText(page.locator("a:focus"), "Ed");
  await tab.goto("puzzles");
  await page.getByText("Find a better move for White").waitFor();
});

test("files that the system opens are imported, each by its kind, in UTF-16 too", async ({ tab, host }) => {
  const { page } = tab;
  const manifest = await (await fetch(`${host.url}manifest.webmanifest`)).json();
  const arcane = await createArcane({ deal: 1 });
  arcane.setTag("White", "Merlin");
  arcane.play("e2e4");
  const texts = [arcane.getGame(), SECOND_GAME];
  arcane.dispose();
  // Only an installed app is launched with files, so this stands in for the browser's queue.
  await page.addInitScript((texts) => {
    const utf16 = (text: string) => Uint16Array.from(`\ufeff${text}`, (letter) => letter.charCodeAt(0));
    const files = texts.map((text) => ({ getFile: async () => new File([utf16(text)], "games.pgn") }));
    const setConsumer = (consume: (launch: object) => void) => consume({ files });
    Object.defineProperty(window, "launchQueue", { value: { setConsumer } });
  }, texts);
  await page.goto(new URL(manifest.file_handlers[0].action, host.url).href);
  await expectReport(tab, /finished\s+2 games added\s+Open/);
  await page.getByRole("link", { name: "Open the library" }).click();
  await page.getByRole("link", { name: /^Merlin.*Arcane Chess/ }).waitFor();
  await page.getByRole("link", { name: "Carla" }).waitFor();
});
