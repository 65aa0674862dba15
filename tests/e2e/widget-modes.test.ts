// The four modes, from another origin, with no isolation headers, under the documented policy.
import { expect } from "vitest";
import { BRANCHING_GAME } from "./support/site.mjs";
import { PATIENCE } from "./support/tab";
import { test } from "./support/widget";

const GAMES = `[White "Ann <b>Lee</b>"] [WhiteElo "1850"] [Black "Bo"]
1. e4 { [%clk 0:05:00] } e5 { [%clk 0:04:58] [%cal Gg1f3] <img src=x> Open. } (1... c5!? 2. Nf3) 2. Nf3 { [%clk 0:04:41] } 1-0
[White "Cy"] [Black "Di"] 1. d4 d5 *
[Event "Broken"] 1. c4 Ke7 *`.replaceAll("<", "&lt;");

const PUZZLES = `[FEN "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16"]
{ Mate in two. } 16. Qb8+ (16. Qxe6+ { That only trades. }) Nxb8 17. Rd8# *
[FEN "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1"] 1. Ra8# *
[FEN "7k/8/8/8/8/8/P6P/K7 w - - 0 1"] 1. a4 (1. h4! Kg8 2. h5) *`;

test("a diagram draws any placement, with arrows and marks", async ({ blog }) => {
  const board = await blog.open(`
    <jackdaw-board fen="8/8/8/3PP3/8/8/8/q7" arrows="e2e4, red:g1f3" marks="d5" orientation="black"></jackdaw-board>
    <jackdaw-board>8/8/8/8/8/8/8/8</jackdaw-board>`);
  await board.expectSquare("a1, black queen");
  expect(await board.element.locator("[data-square]").first().getAttribute("data-square")).toBe("h1");
  expect(await board.element.locator("polygon, circle").count()).toBe(3);
  await blog.board(1).expectSquare("e1, empty");
  expect(blog.site.fetched.filter((file) => !file.includes("jackdaw-board"))).toEqual([]);
  await blog.expectAccessible();
});

test("a game is stepped through, with its variations, comments, clocks and fellows", async ({ blog }) => {
  const board = await blog.open(`<jackdaw-board>${GAMES}</jackdaw-board>`);
  await board.expectText(".player", "Ann <b>Lee</b>18505:00 | Bo4:58");
  await board.square("e4").click();
  await blog.page.keyboard.press("End");
  await board.expectSquare("f3, white knight");
  await board.expectText("time", "4:41 | 4:58");
  await blog.page.keyboard.press("ArrowLeft");
  await board.expectText("[aria-current] + .jd-comment", "<img src=x> Open.");
  expect(await board.element.locator("polygon").count()).toBe(1);
  await board.button("1… c5!?").click();
  await blog.page.keyboard.press("ArrowUp");
  await board.expectSquare("e5, black pawn");
  await blog.page.keyboard.press("ArrowDown");
  await board.button("Next move").click();
  await board.expectSquare("c5, black pawn");
  await blog.page.keyboard.press("Home");
  await blog.expectEvents(
    "step",
    [3, 2, 2, 2, 2, 3, 0].map((ply) => ({ ply })),
  );
  await blog.expectAccessible();

  await board.element.getByRole("combobox").selectOption("3");
  await board.expectText(".fault", /line 4, column \d+: .*Ke7/);
  await board.element.getByRole("combobox").selectOption({ label: "2. Cy – Di" });
  await board.expectText("[data-node]", "1. d4 | d5");
});

test("a step through 5,000 moves touches two of them", async ({ blog }) => {
  const board = await blog.open(`<jackdaw-board ply="9" pgn="${BRANCHING_GAME}"></jackdaw-board>`);
  const seen = await board.run(async (element) => {
    await element.next();
    await new Promise(requestAnimationFrame);
    const list = element.shadowRoot!.querySelector(".jd-tree")!;
    const changes: MutationRecord[] = [];
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) => changes.push(...records)).observe(list, everything);
    await element.next();
    await new Promise(requestAnimationFrame);
    return {
      moves: list.querySelectorAll("button").length,
      changed: changes.map((change) => change.attributeName),
    };
  });
  expect(seen).toEqual({ moves: 5000, changed: ["aria-current", "aria-current"] });
});

test("the computer answers, and a game can be taken back, won and restarted", async ({ blog }) => {
  const board = await blog.open(
    '<jackdaw-board mode="play" fen="7k/P7/6K1/8/8/8/8/8 w - - 0 1"></jackdaw-board>',
  );
  await board.move("g6h6");
  await blog.expectEvents("move", [
    { san: "Kh6", by: "user" },
    { san: "Kg8", by: "opponent" },
  ]);
  await blog.expectAccessible();
  await board.button("Take back").click();
  await board.button("Flip the board").click();
  await board.move("a7a8");
  await board.button("white rook").click();
  await board.expectText(".status", "You won by checkmate");
  await blog.expectEvents("gameend", [{ result: "1-0", pgn: expect.stringContaining("1. a8=R#") }]);
  await board.button("New game").click();
  await board.expectSquare("a7, white pawn");
});

test("the computer opens when the user has Black, and can be retried when it fails to load", async ({
  blog,
}) => {
  blog.site.withheld.add(/book/);
  const board = await blog.open('<jackdaw-board mode="play" orientation="black"></jackdaw-board>');
  await board.expectText(".fault", /book failed to load/);
  blog.site.withheld.clear();
  await board.button("Try again").click();
  await blog.expectEvents("move", [{ color: "white", by: "opponent" }]);
  await board.expectText(".status", "Your move");
});

test("a move made while the rules load is played once they have", async ({ blog }) => {
  let release = () => {};
  blog.site.delayed.set(/rules/, new Promise<void>((resolve) => (release = resolve)));
  const board = await blog.open('<jackdaw-board mode="play"></jackdaw-board>');
  await board.move("e2e4");
  release();
  await board.expectSquare("e4, white pawn");
});

test("analysis follows free moves, and its lines can be played", async ({ blog }) => {
  const board = await blog.open(
    '<jackdaw-board mode="analysis" lines="3" pgn="1. f3 e5" ply="last"></jackdaw-board>',
  );
  await board.move("g2g4");
  await board.expectText(".jd-line", /^#−12… Qh4# \| .+ \| .+/);
  await board.element.locator(".jd-line").first().getByRole("button").click();
  await board.expectText(".status", "Checkmate");
  expect(await board.run((element) => element.getPGN())).toContain("1. f3 e5 2. g4 Qh4#");
  await board.run((element) => element.goTo(0));
  await board.expectText(".jd-line", /1\. .+ \| .+1\. .+ \| .+1\. /);
  await blog.expectAccessible();
});

test("a set of puzzles takes hints, wrong moves, any mate and marked alternatives", async ({ blog }) => {
  const board = await blog.open(`<jackdaw-board mode="puzzle">${PUZZLES}</jackdaw-board>`);
  await board.expectText(".panel", /White to move.*Mate in two\./);
  await board.run((element) => element.goTo("last"));
  expect(await board.element.locator(".panel").textContent()).not.toContain("Qb8");
  await board.move("b3e6");
  await board.expectText(".panel", /Not Qxe6\+.*That only trades\./);
  await board.expectSquare("b3, white queen");
  await board.button("Hint").click();
  await board.expectText(".prose", "Move from b3.");
  await blog.expectAccessible();
  await board.move("b3b8 d1d8");
  await blog.expectEvents("solved", [{ game: 1, games: 3, mistakes: 1, hints: 1 }]);
  await blog.expectAccessible();

  await board.button("Next puzzle").click();
  await board.move("b1b8");
  await board.expectText(".status", "Solved2 of 3 solved");

  await board.button("Next puzzle").click();
  await board.button("Show solution").click();
  await board.expectSquare("a4, white pawn");
  await board.button("Retry").click();
  await board.move("h2h4 h4h5");
  await expect.poll(() => blog.events("solved"), PATIENCE).toHaveLength(3);
});

test("the author picks the solving side, and the other side's move is played first", async ({ blog }) => {
  const board = await blog.open(
    '<jackdaw-board mode="puzzle" side="black" ply="2" pgn="1. f3 e5 2. g4 Qh4#"></jackdaw-board>',
  );
  await board.expectSquare("g4, white pawn");
  expect(await board.element.locator("[data-square]").first().getAttribute("data-square")).toBe("h1");
  await board.move("d8h4");
  await blog.expectEvents("solved", [{ mistakes: 0 }]);
});
