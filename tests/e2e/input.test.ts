import { expect } from "vitest";
import { test } from "./support/fixtures";
import { gameFrom, OUT_OF_BOOK } from "./support/tab";
import type { Tab } from "./support/tab";

const CASTLING = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1";
const PROMOTION = "7k/P6p/8/8/8/8/1p6/4K3 w - - 0 1";

function marked({ page }: Tab, mark: string): Promise<string[]> {
  return page
    .locator(`[data-marks~="${mark}"]`)
    .evaluateAll((squares) => squares.map((square) => square.dataset.square!).sort());
}

test("taps show the legal moves, the last move, check and captures", async ({ tab }) => {
  await tab.play("play?opponent=human");
  expect(tab.page.url()).toMatch(/#\/play$/);
  await tab.expectSquares("e2, white pawn", "e4, empty");
  await tab.tap("e2");
  expect(await marked(tab, "destination")).toEqual(["e3", "e4"]);
  await tab.tap("e5", "e7");
  expect(await marked(tab, "destination")).toEqual([]);

  await tab.move("e2e4 f7f5 e4f5 a7a6 d1h5");
  await tab.expectMoves("e4 f5 exf5 a6 Qh5+");
  expect(await marked(tab, "last")).toEqual(["d1", "h5"]);
  expect(await marked(tab, "check")).toEqual(["e8"]);
  expect(await tab.page.getByRole("img", { name: "Captured: pawn" }).count()).toBe(1);
});

test("drags by mouse and by finger, and puts back a piece dropped where it cannot go", async ({ tab }) => {
  await tab.play("play?opponent=human");
  await tab.drag("e2", "e5");
  await tab.drag("e2", "e4");
  await tab.button("Flip").click();
  const touch = await tab.page.context().newCDPSession(tab.page);
  for (const [type, square] of [
    ["touchStart", "g8"],
    ["touchMove", "g6"],
    ["touchMove", "f6"],
  ] as const) {
    const [x, y] = await tab.centre(square);
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.expectMoves("e4 Nf6");

  const flipped = await tab.centre("a1");
  await tab.reload();
  expect(await tab.centre("a1")).toEqual(flipped);
});

test("plays a game from the home screen to mate with the keyboard alone, and announces it", async ({
  tab,
}) => {
  const { keyboard } = tab.page;
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await keyboard.press(key);
  };
  const tabTo = async (selector: string) => {
    for (let presses = 0; (await tab.page.locator(`${selector}:focus`).count()) === 0; presses++) {
      expect(presses).toBeLessThan(20);
      await keyboard.press("Tab");
    }
  };
  const spoken = tab.page.locator("[aria-live]");

  await tab.goto("");
  await tabTo('button:has-text("Two players")');
  await press("Enter");
  await tabTo('button:has-text("Start game")');
  await press("Enter");
  await tab.ready();
  await tab.expectText(tab.page.locator("h1:focus"), "White to move");
  expect(await tab.page.title()).toBe("White to move · Jackdaw");
  await tabTo("[data-square]");
  await press("p");
  await tab.expectText(spoken, "white king e1. white queen d1. white rooks a1, h1.");
  await press("Enter 5 Enter");
  await tab.expectText(spoken, "e2 to e5 is not possible.");
  await press("2 ArrowRight Enter");
  await tab.expectText(spoken, "f2 selected. Moves: f3, f4.");
  await press("ArrowUp Enter");
  await tab.expectText(spoken, "White pawn f2 to f3");
  await press("a 7 Enter Escape e Space 5 Space g 2 Enter 4 Enter d 8 Enter End 4 Enter");
  await tab.expectText(spoken, "Black queen d8 to h4, checkmate. Black wins. Checkmate");
});

test("takes a screen reader's clicks", async ({ tab }) => {
  await tab.play("play?opponent=human");
  for (const name of ["g1, white knight", "f3, empty"]) {
    await tab.page.getByRole("gridcell", { name }).dispatchEvent("click");
  }
  await tab.expectMoves("Nf3");
});

test("asks what to promote to, unless auto-queen is on", async ({ tab }) => {
  await tab.play(gameFrom(PROMOTION));
  await tab.move("a7a8");
  await tab.button("white queen").waitFor();
  await tab.tap("e4");
  await tab.expectSquares("a7, white pawn");
  await tab.drag("a7", "a8");
  await tab.button("white knight").tap();
  await tab.expectMoves("a8=N");

  await tab.square("b2").focus();
  for (const key of ["Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter"])
    await tab.page.keyboard.press(key);
  await tab.expectMoves("a8=N b1=R+");
  expect(await tab.page.locator(":focus").getAttribute("data-square")).toBe("b1");

  await tab.button("Takeback").click();
  await tab.toggleSetting("Always promote to a queen");
  await tab.move("b2b1");
  await tab.expectMoves("a8=N b1=Q+");
});

test("castles by the king's two squares, or onto the rook", async ({ tab }) => {
  await tab.play(gameFrom(CASTLING));
  await tab.move("e1g1");
  await tab.drag("e8", "a8");
  await tab.expectMoves("O-O O-O-O");
  await tab.button("Takeback").click();
  await tab.move("e8h8");
  await tab.expectSquares("g1, white king", "f1, white rook", "g8, black king", "f8, black rook");
});

test("plays Chess960, and a rematch keeps the position and the variant", async ({ tab }) => {
  // Position 0 is BBQNNRKR: the king castles short without leaving its square.
  await tab.play("play?opponent=human&variant=chess960&position=0");
  await tab.expectSquares("a1, white bishop", "g1, white king");
  await tab.move("f2f4 a7a6 f1f3 a6a5");
  await tab.drag("g1", "h1");
  await tab.expectStored("3. O-O");
  await tab.reload();
  await tab.expectSquares("g1, white king", "f1, white rook", "h1, empty");

  await tab.button("Resign").click();
  await tab.button("Black resigns").click();
  await tab.button("Rematch").click();
  await tab.expectMoves("");
  await tab.expectSquares("a1, white bishop", "h1, white rook");
  expect((await tab.storedGames()).map((game) => game.variant)).toEqual(["chess960", "chess960"]);
});

test("plays a premove when the reply comes, and drops one that is cancelled", async ({ tab, host }) => {
  const letEngineLoad = host.delay(/\.nnue$/);
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
  await tab.move("h2h3 b1c3");
  expect(await marked(tab, "queued")).toEqual(["b1", "c3"]);
  await tab.tap("e5");
  expect(await marked(tab, "queued")).toEqual([]);
  await tab.drag("g1", "f3");
  letEngineLoad();
  await tab.expectPlies(4);
  expect((await tab.moves())[2]).toBe("Nf3");
});

test("drops a premove that proves illegal, and takes none when they are off", async ({ tab, host }) => {
  const letEngineLoad = host.delay(/\.nnue$/);
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
  await tab.move("h2h3 e2d3");
  expect(await marked(tab, "queued")).toEqual(["d3", "e2"]);
  letEngineLoad();
  await tab.expectPlies(2);
  await tab.expectStatus("Your move");
  expect(await marked(tab, "queued")).toEqual([]);

  await tab.toggleSetting("Premoves");
  await tab.play(gameFrom(OUT_OF_BOOK, "depth=64"));
  await tab.move("h2h3 g1f3");
  await tab.expectStatus("Thinking");
  expect(await marked(tab, "queued")).toEqual([]);
});

test("takes a move before the rules have loaded, and plays it once they have", async ({ tab, host }) => {
  const letRulesLoad = host.delay(/rules.*\.wasm$/);
  await tab.goto("play?level=1&color=white");
  await tab.move("d2e2 e4");
  expect(await tab.moves()).toEqual([]);
  letRulesLoad();
  await tab.expectPlies(2);
  await tab.expectSquares("e4, white pawn");
});

test("steps through the game by buttons, keys and the move list", async ({ tab }) => {
  await tab.play("play?opponent=human");
  await tab.move("e2e4 e7e5 g1f3");
  await tab.button("Previous move").tap();
  await tab.expectSquares("g1, white knight");
  await tab.move("d7d5");
  await tab.page.keyboard.press("Home");
  await tab.expectSquares("e2, white pawn");
  await tab.page.getByRole("button", { name: /^1\. e5/ }).tap();
  await tab.expectSquares("e5, black pawn", "f3, empty");
  await tab.button("Latest move").tap();
  await tab.move("b8c6");
  await tab.expectMoves("e4 e5 Nf3 Nc6");
});

test("a keyboard does not correct notation", async ({ tab }) => {
  await tab.goto("import");
  const field = tab.page.locator("textarea");
  expect(await field.getAttribute("spellcheck")).toBe("false");
  expect(await field.getAttribute("autocorrect")).toBe("off");
});
