// The page's clock is a fake one that stands still until a test moves it, so nothing here depends on speed.
import { expect } from "vitest";
import { test } from "./support/fixtures";
import { gameFrom, OUT_OF_BOOK, PATIENCE } from "./support/tab";
import type { Tab } from "./support/tab";

const START = Date.UTC(2030, 0, 1);

/** Stops the page's time of day, while its timers run on. The result moves it forward by some seconds. */
async function controlTime({ page }: Tab): Promise<(seconds: number) => Promise<void>> {
  let now = START;
  await page.clock.setFixedTime(now);
  return (seconds) => page.clock.setFixedTime((now += seconds * 1000));
}

async function expectClocks({ page }: Tab, white: string, black: string): Promise<void> {
  const read = (side: string) => page.getByRole("timer", { name: side }).innerText();
  await expect.poll(() => Promise.all([read("White"), read("Black")]), PATIENCE).toEqual([white, black]);
}

test("each side has its own time and increment, and a pause stops both", async ({ tab }) => {
  const pass = await controlTime(tab);
  await tab.goto("");
  await tab.button("Two players").click();
  await tab.page.getByRole("radio", { name: "Custom" }).check();
  await tab.page.getByRole("switch", { name: "Different time" }).check();
  const times = {
    "White’s minutes": "5",
    "White’s increment": "0",
    "Black’s minutes": "1.5",
    "Black’s increment": "3",
  };
  for (const [label, value] of Object.entries(times)) await tab.page.getByLabel(label).fill(value);
  await tab.button("Start game").click();
  await tab.ready();

  await pass(60);
  await tab.move("e2e4");
  await pass(20);
  await expectClocks(tab, "5:00", "1:10");
  await tab.move("e7e5");
  await pass(30);
  await tab.button("Pause").click();
  await pass(3600);
  await tab.button("Resume the game").click();
  await pass(1);
  await expectClocks(tab, "4:29", "1:13");
  await tab.page.keyboard.press("t");
  await tab.expectText(tab.page.getByRole("status"), "Black’s clock 1:13, White’s clock 4:29");
});

test("a flag fall loses, or draws against a side that cannot mate", async ({ tab }) => {
  const pass = await controlTime(tab);
  await tab.play("play?opponent=human&minutes=1");
  await tab.move("e2e4");
  await pass(61);
  await tab.expectEnding(/White wins\s+Black ran out of time/);
  await expectClocks(tab, "1:00", "0:00.0");

  await tab.goto(gameFrom("3qk3/8/8/8/8/8/8/K7 w - - 0 1", "opponent=human&minutes=1"));
  await tab.button("Resign").click({ trial: true });
  await tab.move("a1a2");
  await pass(61);
  await tab.expectEnding(/Draw\s+Time ran out against a side that cannot mate/);
});

test("a game against the computer pauses while hidden; one of two players does not", async ({ tab }) => {
  const pass = await controlTime(tab);
  const hideFor = async (seconds: number) => {
    await tab.setHidden(true);
    await pass(seconds);
    await tab.setHidden(false);
  };
  await tab.play(gameFrom(OUT_OF_BOOK, "level=1&minutes=5"));
  await tab.move("e2e4");
  await tab.expectPlies(2);
  await pass(10);
  await hideFor(3600);
  await pass(5);
  await expectClocks(tab, "4:45", "5:00");

  await tab.goto("play?opponent=human&minutes=5");
  await tab.expectStatus("White to move");
  await tab.move("e2e4");
  await tab.expectPlies(1);
  await hideFor(100);
  await expectClocks(tab, "5:00", "3:20");
});

test("a reload gives no time back", async ({ tab }) => {
  const pass = await controlTime(tab);
  await tab.play("play?opponent=human&minutes=5");
  await tab.move("e2e4");
  await tab.expectStored("1. e4");
  await pass(40);
  await tab.reload();
  await pass(2);
  await expectClocks(tab, "5:00", "4:18");
});

test("holds the screen awake during a game only", async ({ tab }) => {
  await tab.page.addInitScript(() => {
    const count = (change: number) => (document.body.id = String((Number(document.body.id) || 0) + change));
    navigator.wakeLock.request = async () => {
      count(1);
      return { release: async () => void count(-1) } as WakeLockSentinel;
    };
  });
  await tab.play("play?opponent=human");
  await expect.poll(() => tab.page.locator("body").getAttribute("id"), PATIENCE).toBe("1");
  await tab.button("Draw").click();
  await tab.button("Agree").click();
  await expect.poll(() => tab.page.locator("body").getAttribute("id"), PATIENCE).toBe("0");
});
