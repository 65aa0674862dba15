import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { arcaneFrom, cast, castPanel, choose, draft, draftPanel, START, takeUp } from "./support/arcane";
import { openTab, test } from "./support/fixtures";
import { PATIENCE } from "./support/tab";
import type { Tab } from "./support/tab";

const ENDGAME = "r5k1/pp3ppp/2n5/8/8/2N2B2/PP3PPP/4R1K1 w - - 0 22";
const BEFORE_DRAFT = "r1bqkbnr/1ppp1ppp/p1n5/4p3/2B1P3/3P4/PPP2PPP/RNBQK1NR w KQkq - 0 4";

const expectSpoken = (tab: Tab, words: RegExp) => tab.expectText(tab.page.locator("p.spoken"), words);

test("offline on a phone: draft, cast, use a totem and a portal, reload, finish, and step back through it", async ({
  newPhone,
  host,
}) => {
  const phone = await newPhone({ serviceWorkers: "allow", viewport: { width: 360, height: 640 } });
  const visit = await openTab(phone, host.url);
  await visit.goto("");
  await visit.controlled();
  await visit.page.close();
  host.stop();

  const tab = await openTab(phone, host.url);
  await tab.play(arcaneFrom(START, "deal=24"));
  await tab.move("e2e4 e7e5 f1c4 b8c6 d2d3 a7a6 a2a3");
  await tab.expectStatus("Black drafts");
  await draft(tab, "Boost Totem", "Banish");
  await cast(tab, "Boost Totem", "d6");
  await tab.expectText(tab.page.locator(".banner"), /Black casts\s+Boost Totem/);
  await draft(tab, "Portals", "Reforge");
  await cast(tab, "Portals", "f3", "h5");
  await tab.move("c6b6");
  await expectSpoken(tab, /Black knight c6 to b6, boosted/);

  await expect.poll(async () => JSON.stringify(await tab.storedGames()), PATIENCE).toContain("c6b6");
  await tab.reload();
  await tab.expectSquares("d6, empty, Black’s Boost Totem", "h5, empty, portal to f3");
  await tab.move("d1f3");
  await tab.expectSquares("h5, white queen, portal to f3");
  await tab.move("a6a5 h5f7");
  await tab.expectEnding(/White wins\s+Checkmate/);

  await tab.button("Home").tap();
  await tab.page.getByRole("link", { name: "Library" }).tap();
  await tab.page.getByRole("link", { name: /Arcane Chess/ }).tap();
  await tab.button("Replay").tap();
  await tab.expectSquares("d6, empty", "d1, white queen");
  for (let step = 0; step < 9; step++) await tab.page.keyboard.press("ArrowRight");
  await tab.expectSquares("d6, empty, Black’s Boost Totem", "h5, empty");
});

test("the computer drafts and answers, and gives a hint and a takeback", async ({ tab }) => {
  await tab.goto("");
  await tab.button("Arcane Chess").tap();
  await tab.page.getByRole("radio", { name: "1", exact: true }).tap();
  await tab.page.getByLabel("Deal number").fill("7");
  await tab.button("Start game").tap();
  await tab.ready();
  await tab.move("e2e4");
  await tab.expectPlies(2);
  expect(await tab.storedGames()).toMatchObject([
    { format: 2, notation: expect.stringContaining('[Deal "7"]') },
  ]);

  await tab.goto(arcaneFrom(BEFORE_DRAFT, "deal=24", "level=1"));
  await tab.expectSquares("c4, white bishop");
  await tab.move("a2a3");
  await tab.expectStatus("Your draft");
  expect((await tab.moves())[1]).toMatch(/^Draft/);
  await tab.button("Suggest a draft").tap();
  await expectSpoken(tab, /^Hint: White takes/);
  await tab.button("Take 2 cards").tap();
  await tab.expectPlies(4);
  await tab.button("Takeback").tap();
  await tab.button("Hide the draft").tap();
  await tab.button("Takeback").tap();
  await tab.expectPlies(0);
});

test("a hint sets up a cast, and the computer's own cast is announced", async ({ tab }) => {
  // In both positions only banishing the rook stops a mate on the back rank.
  await tab.play(arcaneFrom("N5k1/8/8/4r3/8/6p1/6P1/7K w - - 0 22", "deal=1 hands=banish/-", "level=1"));
  await tab.button("Hint").tap();
  await tab.button("Cast").tap();
  await expect.poll(() => tab.moves(), PATIENCE).toContainEqual(expect.stringMatching(/^Banish/));

  await tab.goto(arcaneFrom("7k/6p1/6P1/8/4R3/8/8/n5K1 w - - 0 22", "deal=1 hands=-/banish", "depth=4"));
  await tab.expectPlies(0);
  await tab.move("g1h2");
  await expectSpoken(tab, /Black casts Banish/);
});

test("a cast can be changed or cancelled, and a card that cannot be cast says why", async ({ tab }) => {
  await tab.play(arcaneFrom(ENDGAME, "deal=1 hands=banish,summon-pawn/summon-queen"));
  await takeUp(tab, "Banish");
  await tab.expectSquares("a8, black rook, can be chosen", "c3, white knight, can pay", "g8, black king");
  await tab.tap("c6", "f3");
  await tab.button("Cancel").tap();
  await tab.expectSquares("c6, black knight", "f3, white bishop");

  await cast(tab, "Banish", "c6", "a8", "f3", "c3");
  await tab.expectSquares("a8, empty", "c3, empty", "c6, black knight", "f3, white bishop");
  await takeUp(tab, "Summon Queen");
  await tab.expectText(castPanel(tab), /no piece that can pay/);
  await tab.button("Close").tap();
  await tab.move("h7h6");
  await takeUp(tab, "Summon Pawn");
  await tab.expectText(castPanel(tab), /Cooling down: no casting for 4 turns/);
});

test("a draft and a cast need only the keyboard", async ({ tab }) => {
  const { keyboard } = tab.page;
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await keyboard.press(key);
  };
  const expectFocus = (name: RegExp) =>
    expect
      .poll(
        () =>
          tab.page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent),
        PATIENCE,
      )
      .toMatch(name);
  await tab.play(arcaneFrom(BEFORE_DRAFT, "deal=24"));
  await tab.square("e2").focus();
  await press("a 2 Enter 3 Enter");
  await expectFocus(/^Boost Totem\. Common/);
  await press("Enter Tab Tab Tab Enter Tab Tab Tab Tab Enter");
  await expectSpoken(tab, /Black takes Boost Totem and Banish/);
  await press("Tab Tab Enter");
  await expectFocus(/can be chosen/);
  await press("Escape");
  await expectFocus(/^Banish/);
  await press("Enter c 4 Enter 6 Enter");
  await expectFocus(/^Cast$/);
  await press("Enter");
  await expectSpoken(
    tab,
    /Black casts Banish\. The black knight on c6 is sacrificed\. The white bishop on c4 is banished/,
  );
});

test("the clock stands still for a draft, which is made for whoever lets its window close", async ({
  tab,
}) => {
  await tab.page.clock.install();
  await tab.play(arcaneFrom(BEFORE_DRAFT, "deal=24", "opponent=human&minutes=5"));
  await tab.move("a2a3");
  await choose(tab, "Banish");
  const clock = tab.page.getByRole("timer", { name: "Black" });
  expect(await clock.getAttribute("data-running")).toBe("false");
  await tab.page.clock.fastForward(21_000);
  await expectSpoken(tab, /Black takes Boost Totem and Reforge/);
  expect(await draftPanel(tab).count()).toBe(0);
  expect(await clock.getAttribute("data-running")).toBe("true");
  await tab.expectText(clock, /^(5:00|4:[45]\d)$/);
  await tab.page.clock.fastForward(301_000);
  await tab.expectEnding(/Black ran out of time/);
});

test("games go out as text and come back, and damaged ones are refused with the cause", async ({
  tab,
  newPhone,
  host,
}) => {
  for (const move of ["e2e4", "d2d4"]) {
    await tab.goto("");
    await tab.play(arcaneFrom(START, "deal=24"));
    await tab.move(move);
    await tab.expectPlies(1);
  }
  await tab.button("Copy or paste a game").tap();
  const game = await tab.page.getByLabel("Game", { exact: true }).inputValue();
  await tab.page.getByLabel("Paste a game or position", { exact: true }).fill(game.replace("d2d4", "d2d5"));
  await tab.button("Load").tap();
  await tab.expectAlert(/cannot be loaded.*d2d5/);
  await tab.goto("library");
  const [file] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.page.getByRole("button", { name: /^Save these/ }).tap(),
  ]);
  const exported = await readFile(await file.path());

  const other = await openTab(await newPhone(), host.url);
  for (let round = 0; round < 2; round++) {
    await other.goto("import");
    await other.page
      .locator("input[type=file]")
      .setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer: exported });
    await other.page.getByRole("link", { name: "Open the library" }).tap();
    await other.page.getByText("2 games", { exact: true }).waitFor();
  }
  await other.play("play?opponent=human");
  await other.paste(game);
  await other.expectSquares("d4, white pawn");
  await other.button("Rules").waitFor();

  const stored = (await other.storedGames()).find(({ notation }) => notation === game)!;
  for (const record of await other.storedGames())
    await other.storedGames({ ...stored, id: record.id, notation: game.replace("d2d4", "d2d5") });
  await other.page.reload();
  await other.expectAlert(/damaged[^]*d2d5/);
});

test("the tutorial can be played through, and refuses what it did not ask for", async ({ tab }) => {
  const lesson = tab.page.locator(".lesson");
  await tab.goto("");
  await tab.button("Arcane Chess").tap();
  await tab.page.getByRole("link", { name: /Play the tutorial/ }).tap();
  for (const index of [0, 1]) await draftPanel(tab).getByRole("button").nth(index).tap();
  await tab.button("Take 2 cards").tap();
  await tab.button("Next lesson").tap();
  await tab.expectStatus("2 of 5");
  await tab.move("h2h3");
  await tab.expectText(lesson, /^Not that one/);
  await tab.expectPlies(0);
  await tab.button("Skip").tap();
  await cast(tab, "Boost Totem", "d4");
  await tab.expectPlies(2);
  await tab.move("d3e3");
  await tab.button("Next lesson").tap();
  await tab.expectStatus("4 of 5");
  await tab.move("e1f1");
  await tab.button("Next lesson").tap();
  await tab.expectStatus("5 of 5");
  await tab.move("b1c3");
  await tab.expectText(lesson, /^Checkmate/);
  await tab.button("Play a game").tap();
  await tab.button("Start game").tap();
  await tab.expectStatus("Your move");
});

test("ordinary chess fetches nothing of Arcane, and shows each level's rating", async ({ tab }) => {
  const fetched: Promise<string>[] = [];
  tab.page.on("response", (response) => {
    if (/\.(js|css)$/.test(response.url())) fetched.push(response.text().catch(() => ""));
    else fetched.push(Promise.resolve(response.url()));
  });
  await tab.goto("");
  await tab.button("Play the computer").tap();
  await tab.expectText(tab.page.getByRole("dialog"), /Rated about \d+ on an engine’s scale, ±100 to 200/);
  await tab.button("Start game").tap();
  await tab.ready();
  await tab.move("e2e4");
  await tab.expectPlies(2);
  await tab.goto("library");
  await tab.page.getByText("1 game", { exact: true }).waitFor();
  expect((await Promise.all(fetched)).filter((body) => /spell-card|^http.*arcane/.test(body))).toEqual([]);
});
