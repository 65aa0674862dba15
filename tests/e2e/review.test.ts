import { expect } from "vitest";
import { test } from "./support/fixtures";
import { importText, reviewGame } from "./support/study-scenes";
import { gameFrom, PATIENCE } from "./support/tab";

/** White is a queen up, so that any quiet move keeps the win, and Qd7+ throws it away. */
const QUEEN_UP = "r3k3/pp3ppp/4p3/8/8/8/PP3PPP/3QK2R w - - 0 1";

test("one tap reviews a finished game from the player's side, and its mistake becomes a puzzle", async ({
  tab,
}) => {
  const { page } = tab;
  await tab.play(gameFrom("r5k1/5ppp/8/8/8/1R6/5PPP/6K1 b - - 0 1", "level=1&color=black"));
  await tab.move("h7h6");
  await tab.expectPlies(2);
  await tab.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("table", { name: "Summary" }).waitFor();
  expect(await page.locator("[data-square]").first().getAttribute("data-square")).toBe("h1");
  await page.keyboard.press("ArrowRight");
  await tab.expectText(page.locator(".verdict"), /1… h6 is a blunder[^]*misses mate[^]*Better\s+Ra1\+/);

  await tab.goto("puzzles");
  await page.getByText("Find a better move for Black").waitFor();
  await tab.move("g7g5");
  await page.getByText("g5 is not it").waitFor();
  await tab.move("a8a1");
  await page.getByText("Ra1+ is right").waitFor();
  await tab.button("Finish").click();
  await page.getByText("You solved 0 of 1").waitFor();
});

test("a review can be cancelled, is saved with its game, and a retry accepts a sound move", async ({
  tab,
  host,
}) => {
  const { page } = tab;
  const release = host.delay(/\.nnue$/);
  await importText(tab, `[FEN "${QUEEN_UP}"]\n\n1. Qd7+ Kxd7 *`);
  await tab.button("Review").click();
  await tab.button("Review this game").click();
  await tab.button("Cancel").click();
  release();
  await reviewGame(tab);

  const restore = host.withhold(/\.nnue$/);
  await page.reload();
  await tab.button("1. Qd7+ is a blunder").click();
  await tab.expectText(page.locator(".verdict"), /Qd7\+ is a blunder\s+\S+[^]*Better/);
  await page.getByRole("slider").click({ position: { x: 1, y: 10 } });
  await tab.expectSquares("d1, white queen");
  await page.getByRole("link", { name: "Retry as White" }).click();
  await page.getByText("Find a better move for White").waitFor();
  restore();
  await tab.move("h2h3");
  await page.getByText("h3 is right").waitFor();
  await tab.button("Finish").click();
  await page.getByText("You solved 1 of 1").waitFor();
});

test("the hint shows the piece, then the move; the coach explains a blunder and takes it back", async ({
  tab,
}) => {
  const { page } = tab;
  await tab.play(gameFrom(QUEEN_UP, "level=1"));
  await tab.toggleSetting("Coach");
  await tab.button("Hint").click();
  await page.locator(".jd-arrows circle").waitFor();
  expect(await page.locator(".jd-arrows polygon").count()).toBe(0);
  await tab.button("Show move").click();
  await page.locator(".jd-arrows polygon").waitFor();

  await tab.move("d1d7");
  await tab.expectAlert(/Qd7\+ is a blunder\s+It \w+/);
  await tab.button("Take it back").click();
  await tab.expectSquares("d1, white queen");
  await tab.move("d1d7");
  await tab.button("Play on").click();
  await expect.poll(() => tab.moves(), PATIENCE).toHaveLength(2);
});
