// Where the game comes from, the element's interface, and bad input.
import { expect } from "vitest";
import { examples, test, Widget } from "./support/widget";

test("the element's text survives a blog editor, and is live", async ({ blog }) => {
  const board = await blog.open(`<jackdaw-board ply="last"><p>[White “Réti”]<br>[Black “Tartakower”]</p>
    <p>1.&nbsp;e4 ; to the line's end<br>1… c6 <em>2. d4</em></p><p>d5 ½–½</p></jackdaw-board>`);
  await board.expectSquare("d5, black pawn");
  await board.expectText(".player", "Réti | Tartakower");
  await board.run((element) => (element.textContent = "1. h4"));
  await board.expectSquare("h4, white pawn");
});

test("src is fetched once for all of its games, in Latin-1 too", async ({ blog }) => {
  blog.site.put("games.pgn", Buffer.from('1. e4 *\n\n[White "Grünfeld"]\n\n1. d4 *', "latin1"));
  const board = await blog.open('<jackdaw-board src="games.pgn" game="2"></jackdaw-board>', {});
  await board.expectText(".player", "Grünfeld");
  blog.site.put("games.pgn", "");
  await board.run((element) => (element.game = 1));
  await board.expectText("[data-node]", "1. e4");
});

test("attributes are live and mirrored, and the methods step, flip and load", async ({ blog }) => {
  const board = await blog.open('<jackdaw-board pgn="1. e4 e5 2. Nf3"></jackdaw-board>');
  const seen = await board.run(async (element) => {
    const plies = [];
    for (const step of [() => element.next(), () => element.goTo("last"), () => element.previous()]) {
      await step();
      plies.push(element.position?.ply);
    }
    element.ply = 1;
    plies.push(element.position?.ply);
    element.flip();
    // Moved, not removed: it keeps its place in the game.
    await element.next();
    document.body.append(element);
    plies.push(element.position?.ply);
    const refusal = await element.goTo(-1).catch(String);
    return {
      plies,
      refusal,
      mirrored: [element.getAttribute("ply"), element.orientation, element.mode, element.level],
    };
  });
  expect(seen).toEqual({
    plies: [1, 3, 2, 1, 2],
    refusal: 'RangeError: ply must be a whole number or "last", not "-1".',
    mirrored: ["1", "black", "view", 3],
  });

  expect(await board.run((element) => element.load("1. e5"))).toBe(false);
  expect(await board.run((element) => element.load("8/8/8/8/8/8/8/Q7"))).toBe(true);
  await board.expectSquare("a1, white queen");
  expect(await board.run((element) => element.load("1. d4"))).toBe(true);
  await board.run((element) => (element.mode = "puzzle"));
  await board.expectText(".status", "White to move");
});

test("a property that is set before the script has loaded is kept", async ({ blog }) => {
  const early = 'document.querySelector("jackdaw-board").fen = "8/8/8/8/8/8/8/7n"';
  const board = await blog.open(`<jackdaw-board></jackdaw-board><script>${early}</script>`, {});
  await board.expectSquare("h1, black knight");
});

test("bad input shows its cause and fires the error event, and the board recovers", async ({ blog }) => {
  const cases = [
    ['mode="edit"', /mode must be view, play, analysis or puzzle, not "edit"/],
    ['level="13"', /level must be a whole number from 1 to 12, not "13"/],
    ['fen="8/8/9/8"', /fen must be eight ranks of eight squares/],
    ['arrows="e2e9"', /arrows must be a list such as .*, not "e2e9"/],
    ['marks="<i>"', /marks must be .*, not "<i>"/],
    ['mode="play" fen="8/8/8/8/8/8/8/K7 w"', /FEN cannot be used: .*king/],
    ['pgn="1. e4 e4"', /line 1, column 7: .*e4/],
    ['pgn="1. e4" ply="2"', /ply is 2, but the game ends with half-move 1/],
    ['pgn="1. e4" game="2"', /game is 2, but the PGN ends with game 1/],
    ['src="missing.pgn"', /missing\.pgn could not be fetched: the server answered 404/],
    ['src="empty.pgn"', /holds no game/],
    ['mode="puzzle"', /A puzzle needs a PGN/],
  ] as const;
  blog.site.put("empty.pgn", "");
  await blog.open(cases.map(([attributes]) => `<jackdaw-board ${attributes}></jackdaw-board>`).join(""), {});
  await blog.page.evaluate(() =>
    Promise.all(Array.from(document.querySelectorAll("jackdaw-board"), (one) => one.next())),
  );
  for (const [index, [, cause]] of cases.entries()) await blog.board(index).expectText("[role=alert]", cause);
  expect(await blog.events("error")).toHaveLength(cases.length);
  await blog.expectAccessible();

  await blog.board(0).run((element) => (element.mode = "view"));
  await blog.board(0).expectSquare("e1, white king");
});

test("the examples of the widget's page work", async ({ blog }) => {
  const [css] = examples("widget.md", "css");
  const html = examples("widget.md", "html", blog.site.widgetOrigin).join("");
  await blog.open(`<style>${css}</style>${html}`, {});
  const boards = (await blog.page.locator("jackdaw-board").all()).map((element) => new Widget(element));
  const labels = [
    "a1, white rook",
    "c4, white bishop",
    "e8, black king",
    "e5, black king",
    "b3, white queen",
  ];
  expect(boards).toHaveLength(labels.length);
  for (const [index, board] of boards.entries()) {
    await board.element.scrollIntoViewIfNeeded();
    await board.expectSquare(labels[index]!);
  }
  await boards[4]!.move("b3b8 d1d8");
  await blog.expectEvents("solved", [{ mistakes: 0 }]);
  expect(await blog.events("error")).toEqual([]);
  expect(await boards[1]!.square("a1").evaluate((square) => getComputedStyle(square).backgroundColor)).toBe(
    "rgb(181, 136, 99)",
  );
  expect(
    await boards[1]!.element.locator(".players").evaluate((part) => getComputedStyle(part).fontFamily),
  ).toBe("serif");

  await blog.page.addScriptTag({ type: "module", content: examples("widget.md", "js")[0]! });
  await blog.page.waitForFunction(() => document.title === "Half-move 4");
});
