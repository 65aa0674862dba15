import { expect } from "vitest";
import { openTab, test } from "./support/fixtures";
import { gameFrom, OUT_OF_BOOK, PATIENCE } from "./support/tab";
import type { Tab } from "./support/tab";

/** Leaves the computer in a search that would not end by itself. */
async function startEndlessSearch(tab: Tab): Promise<void> {
  await tab.play(gameFrom(OUT_OF_BOOK, "depth=64"));
  await Promise.all([tab.page.waitForEvent("worker"), tab.move("e2e4")]);
  await tab.expectStatus("Thinking");
}

/** A hint is a later search, so once it has come, any stale move would have come before it. */
async function expectNoStaleMove(tab: Tab, moves: string): Promise<void> {
  await tab.expectStatus("Your move");
  await tab.button("Hint").click();
  await tab.button("Show move").click();
  await tab.page.locator(".jd-arrows polygon").waitFor();
  await tab.expectMoves(moves);
}

test("a takeback during a search lets no stale move through", async ({ tab }) => {
  await startEndlessSearch(tab);
  await tab.move("g1f3");
  await tab.button("Takeback").click();
  await expectNoStaleMove(tab, "");
});

test("a new game during a search lets no stale move through", async ({ tab }) => {
  await startEndlessSearch(tab);
  await tab.button("New game").click();
  await tab.button("Start game").click();
  await tab.expectSquares("a2, white pawn");
  await expectNoStaleMove(tab, "");
});

test("a load during a search lets no stale move through", async ({ tab }) => {
  await startEndlessSearch(tab);
  await tab.paste("1. d4 d5 2. c4 e6");
  await expectNoStaleMove(tab, "d4 d5 c4 e6");
});

test("looking back does not stop the computer, and a takeback undoes both moves", async ({ tab }) => {
  await tab.play("play?level=3&color=black");
  await tab.expectPlies(1);
  expect(await tab.button("Takeback").isDisabled()).toBe(true);
  expect((await tab.centre("a8"))[1]).toBeGreaterThan((await tab.centre("a1"))[1]);
  await tab.move("g8f6");
  await tab.button("Previous move").tap();
  await tab.expectPlies(3);
  await tab.expectSquares("g8, black knight");
  await tab.button("Takeback").click();
  await tab.expectPlies(1);
  await tab.expectStatus("Your move");
});

test("resigns, and the rematch swaps colours", async ({ tab }) => {
  await tab.play("play?level=1&color=white");
  await tab.button("Resign").click();
  await tab.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await tab.expectEnding(/You lost\s+White resigned/);
  await tab.expectStored("0-1");
  await tab.reload();
  await tab.expectEnding(/White resigned/);
  await tab.button("Rematch").click();
  await tab.expectPlies(1);
  await tab.expectStatus("Your move");
});

test("the computer declines a draw when it is winning, and accepts when it is losing", async ({ tab }) => {
  await tab.play(gameFrom("3qk3/8/8/8/8/8/P7/4K3 w - - 0 40", "level=5"));
  await tab.button("Draw").click();
  await tab.button("Offer draw").click();
  await tab.expectText(tab.page.getByRole("status"), "declines");
  await tab.play(gameFrom("4k3/p7/8/8/8/8/8/3QK3 w - - 0 40", "level=5"));
  await tab.expectSquares("d1, white queen");
  await tab.button("Draw").click();
  await tab.button("Offer draw").click();
  await tab.expectEnding(/Draw\s+By agreement/);
});

test("ends the game on draws, claimable ones too", async ({ tab }) => {
  await tab.play("play?opponent=human");
  await tab.move("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4");
  await tab.expectEnding(/Threefold repetition/);
  await tab.expectPlies(8);

  const draws = [
    ["4k3/8/8/8/8/8/8/R3K3 w - - 99 80", "a1a2", /Fifty-move rule/],
    ["7k/8/8/5Q2/8/8/8/K7 w - - 0 1", "f5f7", /Stalemate/],
    ["4k3/8/8/8/8/8/4p3/4K3 w - - 0 1", "e1e2", /Insufficient material/],
  ] as const;
  for (const [fen, move, reason] of draws) {
    await tab.goto(gameFrom(fen));
    await tab.button("Resign").click({ trial: true });
    await tab.move(move);
    await tab.expectEnding(reason);
  }
});

test("a bad FEN, PGN or link names its cause and leaves the game as it was", async ({ tab }) => {
  await tab.play("play?opponent=human");
  await tab.move("e2e4");
  for (const [source, cause] of [
    ["8/8/8/8/8/8/8/K7 w - - 0 1", /FEN.*Black has no king/],
    ["1. e4 e5 2. Ke3", /PGN.*Ke3/],
  ] as const) {
    await tab.paste(source);
    await tab.expectAlert(cause);
    await tab.page.keyboard.press("Escape");
    await tab.page.getByRole("dialog").waitFor({ state: "detached" });
    await tab.expectMoves("e4");
  }
  await tab.goto(gameFrom("<b>nonsense</b>"));
  await tab.expectAlert(/FEN cannot be loaded/);
  await tab.ready();
  await tab.move("e7e5");
  await tab.expectMoves("e4 e5");
  expect(await tab.storedGames()).toHaveLength(1);
});

test("a dialog does not outlive the game that it asks about", async ({ tab }) => {
  await tab.play("play?opponent=human");
  await tab.button("Resign").click();
  await tab.goto(gameFrom(OUT_OF_BOOK));
  await tab.expectSquares("a2, empty");
  await tab.ready();
  expect(await tab.page.locator("dialog").count()).toBe(0);
});

test("copies the FEN and the PGN", async ({ newPhone, host }) => {
  const tab = await openTab(await newPhone({ permissions: ["clipboard-read", "clipboard-write"] }), host.url);
  const clipboard = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.play("play?opponent=human");
  await tab.move("e2e4");
  await tab.button("Copy or paste a FEN or PGN").click();
  await tab.button("Copy FEN").click();
  await expect.poll(clipboard, PATIENCE).toBe("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
  await tab.button("Copy PGN").click();
  await expect.poll(clipboard, PATIENCE).toMatch(/\[Event .*1\. e4 \*/s);
});

test.for([/worker.*\.js$/, /search.*\.js$/, /search.*\.wasm$/, /\.nnue$/])(
  "an engine without %s says so, and a retry plays on",
  async (file, { tab, host }) => {
    const restore = host.withhold(file);
    await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
    await tab.move("e2e4");
    await tab.expectAlert(/engine failed to load/);
    restore();
    await tab.button("Retry").click();
    await tab.expectPlies(2);
    expect(await tab.page.getByRole("alert").count()).toBe(0);
  },
);

test("rules that fail to load say so, and a retry starts the game", async ({ tab, host }) => {
  const restore = host.withhold(/rules.*\.wasm$/);
  await tab.goto("play?level=1&color=black");
  await tab.expectAlert(/rules failed to load/);
  restore();
  await tab.button("Retry").click();
  await tab.expectPlies(1);
});
