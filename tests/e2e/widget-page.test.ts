// The widget as a guest on other people's pages.
import { expect } from "vitest";
import { measureDownloads, SHORT_GAME } from "./support/site.mjs";
import { OUT_OF_BOOK, PATIENCE } from "./support/tab";
import { examples, test, Widget } from "./support/widget";

const LONG_GAME = "1. Nf3 { A comment that takes up some room. } Nf6 2. Ng1 Ng8 ".repeat(20);
const MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
const COMPUTER_TO_MOVE = `<jackdaw-board mode="play" level="1" side="black" fen="${OUT_OF_BOOK}"></jackdaw-board>`;

test("each use keeps to its download budget", async ({ browser, blog }) => {
  const { diagram, viewer, playing } = await measureDownloads(browser, blog.site);
  expect(diagram).toBeLessThan(32);
  expect(viewer).toBeLessThan(110);
  expect(playing).toBeLessThan(550);
  expect(blog.site.fetched.join()).toMatch(/\.nnue/);
});

test("it plays in a scaled parent under hostile styles", async ({ blog }) => {
  const hostile = `jackdaw-board { all: unset } main { width: 500px } * { box-sizing: content-box !important; direction: rtl; font: 40px/3 serif !important;
    letter-spacing: 9px; text-transform: uppercase; text-indent: 50px; white-space: pre; color: #999 !important }
    button, svg, span, b { display: none !important } div { padding: 7px } main { transform: scale(0.6); transform-origin: 100% 0 }`;
  const board = await blog.open(`<style>${hostile}</style><jackdaw-board mode="play"></jackdaw-board>`, {});
  await board.expectText(".status", "Your move");
  await board.square("e2").dragTo(board.square("e4"));
  await board.expectSquare("e4, white pawn");
  const [a1, h1] = [await board.square("a1").boundingBox(), await board.square("h1").boundingBox()];
  expect(h1!.x - a1!.x).toBeCloseTo(7 * a1!.height, 0);
  expect(a1!.height).toBeCloseTo((500 * 0.6) / 8, 0);
  const inherited = await board.element.locator(".status b").evaluate((status) => {
    const { fontSize, letterSpacing, textTransform } = getComputedStyle(status);
    return [fontSize, letterSpacing, textTransform];
  });
  expect(inherited).toEqual(["15px", "normal", "none"]);
});

test("the iframe of the hosting page plays, fitted to its frame", async ({ blog }) => {
  await blog.open(examples("hosting.md", "html", blog.site.widgetOrigin).join(""), {});
  const board = new Widget(blog.page.frameLocator("iframe").locator("jackdaw-board"));
  await board.run((element) => (element.fen = "7k/8/6K1/8/8/8/8/R7 w"));
  await board.move("a1a2");
  await board.expectText("[data-node]", "1. Ra2 | Kg8");
  expect(await board.element.boundingBox()).toMatchObject({ width: 400, height: 648 });
});

test("boards share one rules module and one worker, which has threads on an isolated page", async ({
  blog,
}) => {
  await blog.page.setViewportSize({ width: 800, height: 1000 });
  await blog.open(COMPUTER_TO_MOVE.repeat(2));
  await blog.expectEvents("move", [{ by: "opponent" }, { by: "opponent" }]);
  expect(blog.page.workers()).toHaveLength(1);
  const modules = () =>
    blog.site.fetched.flatMap((file) => /(rules|single|threads)-.*wasm/.exec(file)?.[1] ?? []);
  expect(modules()).toEqual(["rules", "single"]);
  const stored = await blog.page.evaluate(async () => [
    ...[localStorage, sessionStorage, document.cookie, await indexedDB.databases(), await caches.keys()].map(
      (store) => store.length,
    ),
  ]);
  expect(stored).toEqual([0, 0, 0, 0, 0]);

  await blog.page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await blog.open(COMPUTER_TO_MOVE.replace('level="1"', 'level="12"').replace(OUT_OF_BOOK, MATE_IN_ONE), {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  });
  await blog.expectEvents("move", [{ by: "opponent" }]);
  expect(modules()).toContain("threads");
});

test("a board out of sight neither loads nor searches", async ({ blog }) => {
  const near = await blog.open(
    `<jackdaw-board pgn="${SHORT_GAME}"></jackdaw-board><div style="height: 3000px"></div>${COMPUTER_TO_MOVE}`,
    {},
  );
  const far = blog.board(1);
  await near.expectText("[data-node]", "e4");
  expect(await far.run((element) => element.position)).toBeNull();
  await far.run((element) => element.next());
  await near.button("Next move").click();
  await near.expectSquare("e4, white pawn");
  expect(blog.site.fetched.join()).not.toMatch(/book|search/);
  await far.element.scrollIntoViewIfNeeded();
  await blog.expectEvents("move", [{ by: "opponent" }]);
});

test("printing loads a game that has not been in sight", async ({ blog }) => {
  const game = `<jackdaw-board pgn="${SHORT_GAME}"></jackdaw-board>`;
  const near = await blog.open(`${game}<div style="height: 3000px"></div>${game}`, {});
  await near.expectText("[data-node]", "e4");
  await blog
    .board(1)
    .run((element) =>
      addEventListener(
        "beforeprint",
        () => (document.title = `${element.shadowRoot?.querySelectorAll("[data-node]").length} moves`),
      ),
    );
  await blog.page.pdf();
  expect(await blog.page.title()).toBe("7 moves");
});

test("a game that has had no time to load is printed as it was written", async ({ blog }) => {
  const pgn = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8#';
  blog.site.delayed.set(/rules/, new Promise(() => undefined));
  const game = await blog.open(
    `<jackdaw-board>${pgn}</jackdaw-board><jackdaw-board mode="puzzle">${pgn}</jackdaw-board>`,
  );
  await blog.page.emulateMedia({ media: "print" });
  await blog.page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  for (const board of [game, blog.board(1)]) await board.expectSquare("a1, white rook");
  expect(await blog.page.locator(".panel").allInnerTexts()).toEqual([pgn, ""]);
});

test("a board whose download failed can be tried again", async ({ blog }) => {
  blog.site.withheld.add(/rules/);
  const board = await blog.open(`<jackdaw-board pgn="${SHORT_GAME}"></jackdaw-board>`);
  await board.expectText("[role=alert]", /rules failed to load/);
  blog.site.withheld.clear();
  await board.button("Try again").click();
  await board.expectText("[data-node]", "e4");
});

test("a finger scrolls the page from a piece until the board has the focus", async ({ blog }) => {
  const board = await blog.open('<jackdaw-board mode="play"></jackdaw-board>');
  const touchAction = () => board.square("e2").evaluate((square) => getComputedStyle(square).touchAction);
  await board.expectText(".status", "Your move");
  expect(await touchAction()).toBe("manipulation");
  await board.move("d2");
  expect(await touchAction()).toBe("none");
});

test("a removed board of any mode can be collected, and its game is freed", async ({ blog }) => {
  await blog.page.addInitScript(() => {
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, [module, imports]) {
        const { exports } = new Instance(module, imports);
        const counted = (name: string, change: number) => (game: number) => {
          Reflect.set(window, "games", (Reflect.get(window, "games") ?? 0) + change);
          return (exports[name] as (game: number) => number)(game);
        };
        return {
          exports: { ...exports, Game_new: counted("Game_new", 1), Game_delete: counted("Game_delete", -1) },
        };
      },
    });
  });
  await blog.open("");
  const gamesWhileShown = await blog.page.evaluate(async (pgn) => {
    await customElements.whenDefined("jackdaw-board");
    const boards = [{}, ...["view", "play", "analysis", "puzzle"].map((mode) => ({ mode, pgn }))].map(
      (properties) => Object.assign(document.createElement("jackdaw-board"), properties),
    );
    document.body.append(...boards);
    await Promise.all(boards.map((board) => board.next()));
    Reflect.set(
      window,
      "removed",
      boards.map((board) => new WeakRef(board)),
    );
    const games = Reflect.get(window, "games");
    for (const board of boards) board.remove();
    return games;
  }, SHORT_GAME);
  expect(gamesWhileShown).toBe(4);
  const left = async () => {
    await blog.page.requestGC();
    return blog.page.evaluate(() => [
      Reflect.get(window, "games"),
      Reflect.get(window, "removed").filter((board: WeakRef<Element>) => board.deref()).length,
    ]);
  };
  await expect.poll(left, PATIENCE).toEqual([0, 0]);
});

test("keys and the wheel are the page's until the board has the focus", async ({ blog }) => {
  const board = await blog.open(
    `<jackdaw-board pgn="${LONG_GAME}"></jackdaw-board><div style="height: 3000px"></div>`,
    {},
  );
  const list = board.element.locator(".jd-tree");
  const scrolled = () => blog.page.evaluate(() => scrollY);
  await list.hover();
  await blog.page.keyboard.press("ArrowRight");
  await blog.page.mouse.wheel(0, 50);
  await expect.poll(scrolled, PATIENCE).toBe(50);
  expect(await board.run((element) => element.position?.ply)).toBe(0);

  await board.run((element) => element.focus({ preventScroll: true }));
  await blog.page.keyboard.press("End");
  await expect.poll(() => list.evaluate((element) => element.scrollTop), PATIENCE).toBeGreaterThan(0);
  expect(await scrolled()).toBe(50);
});

test.for([240, 560, 900])(
  "at %i px nothing overflows, and nothing jumps as it loads",
  async (width, { blog }) => {
    let release = () => {};
    blog.site.delayed.set(/assets\/jackdaw-board/, new Promise<void>((resolve) => (release = resolve)));
    await blog.page.setViewportSize({ width, height: 2600 });
    const boards = ["", ...["view", "play", "puzzle"].map((mode) => `mode="${mode}" pgn="${SHORT_GAME}"`)];
    const opened = blog.open(
      `<link rel="stylesheet" href="${blog.site.widgetOrigin}/jackdaw-board.css"><style>body { margin: 0 }</style>` +
        boards.map((attributes) => `<jackdaw-board ${attributes}></jackdaw-board>`).join(""),
      {},
    );
    const boxes = () =>
      blog.page
        .locator("jackdaw-board")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    await blog.board(3).element.waitFor();
    const before = await boxes();
    release();
    await opened;
    await expect.poll(() => blog.events("ready"), PATIENCE).toHaveLength(boards.length);
    expect(await boxes()).toEqual(before);
    const overflowing = await blog.page
      .locator("html, .panel, .controls")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(overflowing).toBe(0);
  },
);

test("it follows the page's light or dark unless it is told otherwise, and prints its whole game", async ({
  blog,
}) => {
  const game = `pgn="1. e4! e5? 2. f4?! exf4?? ${"Nf3 Nf6 Ng1 { Back again. } Ng8 ".repeat(20)}"`;
  const board = await blog.open(
    `<style>:root { color-scheme: light dark }</style><jackdaw-board ${game} ply="2"></jackdaw-board>`,
    {},
  );
  await board.expectText("[aria-current]", "e5?");
  const isDark = () =>
    board.element
      .locator(".frame")
      .evaluate((frame) => parseFloat(getComputedStyle(frame).backgroundColor.replace("oklch(", "")) < 0.5);
  expect(await isDark()).toBe(false);
  await blog.page.emulateMedia({ colorScheme: "dark" });
  expect(await isDark()).toBe(true);
  await blog.expectAccessible();
  await board.run((element) => (element.theme = "light"));
  expect(await isDark()).toBe(false);
  await blog.expectAccessible();

  await blog.page.emulateMedia({ media: "print" });
  expect(await board.button("Next move").isVisible()).toBe(false);
  expect(
    await board.element.locator(".jd-tree").evaluate((list) => list.scrollHeight - list.clientHeight),
  ).toBe(0);
});
