import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { openTab, test } from "./support/fixtures";
import { AMATEUR_GAME, chooseFromMenu, importText } from "./support/study-scenes";
import { PATIENCE } from "./support/tab";
import type { Tab } from "./support/tab";

const MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

async function expectPgn(tab: Tab, movetext: string): Promise<void> {
  await chooseFromMenu(tab, "Export and share");
  const pgn = tab.page.getByRole("textbox", { name: "PGN" });
  await expect.poll(async () => (await pgn.inputValue()).replace(/\s+/g, " "), PATIENCE).toContain(movetext);
  await tab.page.keyboard.press("Escape");
}

async function openBoard(tab: Tab, query: string): Promise<void> {
  await tab.goto(`analysis?${query}`);
  await tab.page.waitForURL(/#\/analysis$/);
}

test("a position from a link is analysed, and a line can be played", async ({ tab }) => {
  await openBoard(tab, `fen=${encodeURIComponent(MATE_IN_ONE)}`);
  const lines = tab.page.getByRole("group", { name: "Engine lines" });
  await tab.expectText(lines, /^#1\s+1\. Ra8#/);
  await tab.button("Show the threat").click();
  await tab.expectText(tab.page.getByRole("region", { name: "Engine" }), /Threat, depth[^]*1(\.\.\.|…)/);
  await tab.button("Show the threat").click();
  await lines.getByRole("button", { name: "Ra8#" }).click();
  await tab.expectSquares("a8, white rook");

  await tab.goto("analysis?fen=8/8/8/8/8/8/8/8 w");
  await tab.expectAlert(/FEN cannot be loaded.*king/);
  await tab.expectSquares("a8, white rook");
});

test("variations and notes can be edited and undone, and outlast a reload and a new board", async ({
  tab,
}) => {
  const { page } = tab;
  await openBoard(tab, "new");
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await tab.move("e2e4 e7e5");
  await tab.button("Previous move").click();
  await tab.move("c7c5");
  await page.getByText("B20 Sicilian Defense").waitFor();
  await tab.button("Notes").click();
  await page.getByLabel("Comment on 1… c5").fill("<b>Sharp</b>");
  await tab.button("Good move").click();
  await tab.button("Draw in red").click();
  await tab.drag("g1", "f3");
  await tab.tap("d4");
  await tab.button("Main line").click();
  await tab.button("Delete").click();
  await expectPgn(tab, "1. e4 e5 *");
  await tab.button("Undo").click();
  await tab.button("Moves").click();
  await expectPgn(tab, "[%cal Rg1f3]");

  await page.reload();
  await tab.expectSquares("c5, black pawn");
  await tab.expectText(page.getByRole("group", { name: "Moves" }), /c5!\s*<b>Sharp<\/b>[^]*e5/);
  await expect.poll(() => page.locator('.own-shapes [data-color="red"]').count(), PATIENCE).toBe(2);

  await chooseFromMenu(tab, "New board");
  await page.getByText("kept in the library").waitFor();
  await tab.goto("library");
  await page.getByRole("link", { name: "Sicilian" }).waitFor();
});

test("a link carries the whole game to another device, and a damaged one says so", async ({
  tab,
  newPhone,
  host,
}) => {
  await importText(tab, AMATEUR_GAME);
  await chooseFromMenu(tab, "Export and share");
  const [picture] = await Promise.all([tab.page.waitForEvent("download"), tab.button("Picture").click()]);
  expect(
    readFileSync(await picture.path())
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
  const link = await tab.page.getByRole("textbox", { name: "Link" }).inputValue();

  const other = await openTab(await newPhone(), host.url);
  await other.page.goto(link);
  await other.expectStatus("Anna Løvik – Ben");
  await expectPgn(other, "Too early.");
  await other.page.goto(link.replace(/.{20}&side/, "&side"));
  await other.expectAlert(/link cannot be loaded.*cut short/);
  await other.expectStatus("Anna Løvik – Ben");
});

test("the editor says why a position is illegal, and a legal one can be played", async ({ tab }) => {
  await tab.goto(`editor?fen=${encodeURIComponent("r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1")}`);
  await tab.button("Remove pieces").click();
  expect(await tab.page.getByRole("textbox", { name: "FEN" }).inputValue()).toContain(" w Kq ");
  await tab.tap("e1");
  await tab.expectText(tab.page.locator(".editor-status"), "White has no king");
  expect(await tab.button("Analyse").isDisabled()).toBe(true);
  await tab.page.reload();
  await tab.button("Place a white king").click();
  await tab.tap("b1");
  await tab.button("Play from here").click();
  await tab.button("Start game").click();
  await tab.ready();
  await tab.expectSquares("b1, white king", "a8, black rook");
});

test("notes on a played game stay when that game goes on", async ({ tab }) => {
  const moves = tab.page.getByRole("group", { name: "Moves" });
  const openFromLibrary = async () => {
    await tab.goto("library");
    await tab.page.getByRole("link", { name: "Player" }).click();
    await tab.button("Moves").click();
  };
  await tab.play("play?opponent=human");
  await tab.move("e2e4");
  await openFromLibrary();
  await tab.move("e2e4 c7c5");
  await tab.expectText(moves, /e4\s*c5$/);
  await tab.play("play");
  await tab.move("e7e5");
  await openFromLibrary();
  await tab.expectText(moves, /e4\s*e5[^]*c5$/);
});

test("shapes are drawn by keyboard and read out, and a held button steps on", async ({ tab }) => {
  const { page } = tab;
  await importText(tab, "1. e4 $14 e5 2. Nf3 Nc6 3. Bb5 *");
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await tab.button("1. e4 +=").waitFor();
  await tab.square("g1").focus();
  for (const key of "Shift+Enter f 3 Enter d 4 Shift+Enter Enter".split(" ")) await page.keyboard.press(key);
  await tab.expectText(page.locator("[aria-live]"), "A green arrow from g1 to f3. A green circle on d4");

  await tab.button("Next move").hover();
  await page.mouse.down();
  await tab.expectSquares("b5, white bishop");
});
