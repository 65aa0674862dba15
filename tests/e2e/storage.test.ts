import { expect } from "vitest";
import { openTab, test } from "./support/fixtures";
import { PATIENCE } from "./support/tab";
import type { Tab } from "./support/tab";

/** Makes the page's writes to IndexedDB fail as on a full disk, until the first click after the result is called. */
async function fillDisk({ page }: Tab): Promise<() => Promise<void>> {
  const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  // Any sooner, and a save that is still under way could take the Retry button away.
  return () =>
    put.evaluate((original) =>
      addEventListener("click", () => (IDBObjectStore.prototype.put = original), { capture: true }),
    );
}

test("a killed tab's game resumes in a new one", async ({ tab, host }) => {
  await tab.play("play?opponent=human");
  await tab.move("e2e4 c7c5");
  await tab.expectStored("1. e4 c5");
  const context = tab.page.context();
  await tab.page.close();
  const next = await openTab(context, host.url);
  await next.play("play");
  await next.expectMoves("e4 c5");
  expect(await next.storedGames()).toMatchObject([{ format: 1, variant: "standard" }]);
});

test("a new game keeps the earlier ones, to resume, copy or delete", async ({ tab }) => {
  await tab.play("play?opponent=human");
  await tab.move("f2f3 e7e5 g2g4 d8h4");
  await tab.button("Rematch").click();
  await tab.button("Resign").click({ trial: true });
  await tab.move("d2d4");
  await tab.goto("play?level=5&color=white");
  await tab.expectStatus("Your move");

  await tab.button("Home").click();
  await tab.page.getByRole("button", { name: /Black wins/ }).waitFor();
  await tab.button("Copy game").last().click();
  expect(await tab.page.getByRole("textbox", { name: "PGN" }).inputValue()).toContain("2. g4 Qh4# 0-1");
  await tab.button("Close").click();
  await tab.button("Delete game").last().click();
  await tab.button("Delete").click();
  await expect.poll(() => tab.storedGames(), PATIENCE).toHaveLength(2);
  await tab.page.getByRole("button", { name: /Black to move/ }).click();
  await tab.expectMoves("d4");
});

test("two tabs follow each other", async ({ tab, host }) => {
  await tab.play("play?opponent=human");
  const other = await openTab(tab.page.context(), host.url);
  await other.play("play");
  await tab.move("e2e4");
  await other.expectMoves("e4");
  await other.move("e7e5");
  await tab.expectMoves("e4 e5");
});

test("a tab that missed the other's move follows it, and does not overwrite it", async ({ tab, host }) => {
  await tab.page.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await tab.play("play?opponent=human");
  const stale = await openTab(tab.page.context(), host.url);
  await stale.play("play");
  await tab.move("e2e4 e7e5");
  await tab.expectStored("1. e4 e5");
  await stale.move("d2d4");
  await stale.expectMoves("e4 e5");
  await stale.expectText(stale.page.getByRole("status"), "another tab");
  await stale.move("g1f3");
  await tab.expectStored("1. e4 e5 2. Nf3");
});

test("two tabs that both search settle on one reply", async ({ tab, host }) => {
  await tab.play("play?level=1&color=white");
  const other = await openTab(tab.page.context(), host.url);
  await other.play("play");
  await tab.move("e2e4");
  await other.expectPlies(2);
  const versions = async () => new Set([String(await tab.moves()), String(await other.moves())]).size;
  await expect.poll(versions, PATIENCE).toBe(1);
  await tab.expectStored(`1. ${(await tab.moves()).join(" ")}`);
});

test("plays on where the browser refuses all storage", async ({ tab }) => {
  await tab.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Storage is blocked.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "BroadcastChannel"])
      Object.defineProperty(window, name, { get: refuse });
  });
  await tab.play("play?level=1&color=white&minutes=5");
  await tab.move("e2e4");
  await tab.expectPlies(2);
  await tab.expectAlert(/could not be saved/);
  await tab.button("Home").click();
  await tab.page.getByRole("heading", { name: "Continue" }).waitFor();
  await tab.goto("analysis");
  await tab.expectSquares("e2, white pawn");
});

test("a game that a full disk refused outlives its tab", async ({ tab, host }) => {
  await tab.play("play?opponent=human");
  await tab.move("e2e4");
  await tab.expectStored("1. e4");
  await fillDisk(tab);
  await tab.move("c7c5 g1f3");
  await tab.expectAlert(/could not be saved/);
  const context = tab.page.context();
  await tab.page.close();
  const next = await openTab(context, host.url);
  await next.play("play");
  await next.expectMoves("e4 c5 Nf3");
  await next.move("d7d6");
  await next.expectStored("2. Nf3 d6");
  expect(await next.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unsaved");
});

test("a move that waited behind a save outlives its tab", async ({ tab, host }) => {
  await tab.play("play?opponent=human");
  await tab.move("e2e4");
  await tab.expectStored("1. e4");
  // The next save lands, and the page never hears so.
  await tab.page.evaluate(() => (IDBTransaction.prototype.addEventListener = () => undefined));
  await tab.move("c7c5");
  await tab.expectStored("1. e4 c5");
  await tab.move("g1f3");
  await tab.expectMoves("e4 c5 Nf3");
  const context = tab.page.context();
  await tab.page.goto("about:blank");
  const next = await openTab(context, host.url);
  await next.play("play");
  await next.expectStored("1. e4 c5 2. Nf3");
  await next.expectMoves("e4 c5 Nf3");
});

test("a failed save is shown, play goes on, and a retry stores it all", async ({ tab }) => {
  await tab.play("play?opponent=human");
  const freeDisk = await fillDisk(tab);
  await tab.move("e2e4");
  await tab.expectAlert(/could not be saved.*disk is full/s);
  await tab.move("e7e5");
  await tab.goto("play?level=4");
  await tab.expectStatus("Your move");
  await freeDisk();
  await tab.button("Retry").click();
  await tab.page.getByRole("alert").waitFor({ state: "detached" });
  await tab.expectStored("1. e4 e5");
  expect(await tab.storedGames()).toHaveLength(2);
});

test.for([
  [{ format: 3 }, /newer version/],
  [{ opponent: "nobody" }, /damaged/],
  [{ pgn: "1. e4 Ke3" }, /damaged/],
] as const)("a record with %o is refused and left untouched", async ([change, message], { tab }) => {
  await tab.play("play?opponent=human");
  const record = { ...(await tab.storedGames())[0], ...change };
  await tab.storedGames(record);
  await tab.page.reload();
  await tab.expectAlert(message);
  await tab.play("play?opponent=human");
  await tab.move("d2d4");
  await tab.expectStored("1. d4");
  expect(await tab.storedGames()).toContainEqual(record);
});

test("keeps the user's opening book, and refuses a bad one", async ({ tab }) => {
  const choose = (name: string, hex: string) =>
    tab.page
      .locator("[type=file]")
      .first()
      .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(hex, "hex") });
  await tab.goto("settings");
  await choose("short.bin", "463b96");
  await tab.expectAlert(/book cannot be used.*16/);
  // One entry: the start position's key, the move a2a4, a weight of 1.
  await choose("<i>mine.bin", "463b96181691fc9c" + "0218" + "0001" + "00000000");
  await tab.button("Remove").waitFor();
  await tab.page.reload();
  await tab.page.getByText("<i>mine.bin").waitFor();
  await tab.play("play?level=12&color=black");
  await tab.expectMoves("a4");
});

test("keeps the settings, and is silent and still when asked", async ({ tab }) => {
  const cues: string[] = [];
  await tab.page.exposeFunction("report", (cue: string) => cues.push(cue));
  await tab.page.addInitScript(() => {
    const report = Reflect.get(window, "report") as (cue: string) => unknown;
    const { start } = OscillatorNode.prototype;
    navigator.vibrate = () => Boolean(report("vibration"));
    OscillatorNode.prototype.start = function (when) {
      report("sound");
      start.call(this, when);
    };
  });
  await tab.goto("settings");
  await tab.page.getByRole("radio", { name: "Dark" }).check();
  for (const name of ["Sounds", "Haptics", "Coordinates"])
    await tab.page.getByRole("switch", { name }).uncheck();
  await tab.page.reload();
  await tab.play("play?opponent=human");
  await tab.move("e2e4");
  await tab.expectStored("1. e4");
  expect(cues).toEqual([]);
  expect(await tab.page.locator("[data-coordinates]").count()).toBe(0);
  expect(await tab.page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");

  await tab.toggleSetting("Sounds");
  await tab.toggleSetting("Haptics");
  await tab.move("e7e5");
  await expect.poll(() => new Set(cues), PATIENCE).toEqual(new Set(["sound", "vibration"]));
});
