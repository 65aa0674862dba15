// Downloads that break off and workers that die, in the middle of a game.
import { expect } from "vitest";
import { openTab, test } from "./support/fixtures";
import { gameFrom, OUT_OF_BOOK } from "./support/tab";

test("each download that breaks off is reported, and a retry goes on with the game", async ({
  tab,
  host,
}) => {
  const files = [/book.*\.bin$/, /worker.*\.js$/, /search.*\.wasm$/, /\.nnue$/];
  const mends = files.map((file) => host.interrupt(file));
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
  await tab.move("e2e4");
  for (const mend of mends) {
    await tab.expectAlert(/engine failed to load/);
    mend();
    await tab.button("Retry").click();
  }
  await tab.expectPlies(2);

  const mend = host.interrupt(/AnalysisScreen.*\.js$/);
  await tab.goto("analysis");
  await tab.expectAlert(/screen failed to load/);
  mend();
  await tab.button("Retry").click();
  await tab.expectSquares("e2, white pawn");
  await tab.play("play");
  await tab.expectPlies(2);
});

test("the app is cached once the connection is back, with no reload", async ({ newPhone, host }) => {
  const tab = await openTab(await newPhone({ serviceWorkers: "allow" }), host.url);
  const mend = host.interrupt(/\.nnue$/);
  await tab.goto("");
  await tab.page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("./sw.js");
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  expect(await tab.page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  mend();
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.controlled();
});

test("a killed worker is noticed and replaced", async ({ tab }) => {
  const { page } = tab;
  await page.clock.install();
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
  await tab.move("e2e4");
  await tab.expectPlies(2);
  // An idle worker may be silent.
  await page.clock.runFor(60_000);
  const [worker] = page.workers();
  await Promise.all([worker!.waitForEvent("close"), worker!.evaluate(() => setTimeout(close))]);

  await tab.move("g1f3");
  await tab.expectStatus("Thinking");
  await page.clock.runFor(15_000);
  await tab.expectAlert(/engine.*has stopped/);
  await tab.button("Retry").click();
  await tab.expectPlies(4);
});
