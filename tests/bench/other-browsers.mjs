// `node tests/bench/other-browsers.mjs [BROWSER...]` plays, analyses and embeds the built app and widget, with and
// without threads, and offline. It leaves screenshots in build/screenshots/. docs/hosting.md says what it needs.
/* global document */
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { htmlPage, SHORT_GAME, startSite } from "../e2e/support/site.mjs";
import { ISOLATION, serveApp } from "./probes.mjs";
import { BROWSERS, withBrowser } from "./web-driver.mjs";

const SCREENSHOTS = new URL("../../build/screenshots/", import.meta.url);
const PATIENCE_MS = 20_000;
/** No book has it, so the computer must search. */
const OUT_OF_BOOK = "rnbqkbnr/pppppppp/8/8/8/8/1PPPPPPP/RNBQKBNR w - - 0 1";
const PUZZLE = 'fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" pgn="{ Mate in one. } 1. Ra8#"';

/** In the page: the first element that matches and has this text, in the document or in the widget with this id. */
function findElement(widget, selector, text) {
  const root = widget ? document.getElementById(widget).shadowRoot : document;
  return [...(root?.querySelectorAll(selector) ?? [])].find(({ textContent }) => textContent.includes(text));
}

/** The app, or one widget of a page, driven with the mouse. */
function userOf(driver, widget = "") {
  const see = (selector, text = "") =>
    driver.wait(
      () => driver.executeScript(findElement, widget, selector, text),
      PATIENCE_MS,
      `No ${selector} with "${text}"`,
    );
  const square = (name) => see(`[data-square="${name}"]`);
  const press = (origin) => driver.actions().move({ origin }).click().perform();
  return {
    see,
    click: async (selector, text) => press(await see(selector, text)),
    async move(from, to) {
      for (const name of [from, to]) await press(await square(name));
    },
    async drag(from, to) {
      const [start, end] = [await square(from), await square(to)];
      await driver.actions().move({ origin: start }).press().move({ origin: end }).release().perform();
    },
  };
}

/** The page stays loaded from one route to the next, so it keeps its isolation or its lack of it. */
async function useApp(driver, url, { isolated, sharesMemory, snap }) {
  const user = userOf(driver);
  const go = (route) => driver.get(`${url}#/${route}`);
  assert.equal(await driver.executeScript(() => globalThis.crossOriginIsolated), isolated);

  await go(`play?level=12&minutes=0.5&increment=1&fen=${encodeURIComponent(OUT_OF_BOOK)}`);
  await user.see("button:enabled", "Hint");
  await user.move("e2", "e4");
  await user.see("h1", "Thinking");
  await user.see("h1", "Your move");
  await user.drag("g1", "e2");
  await user.see(".jd-move", "Ne2");
  await snap("play");
  await user.click("button:enabled", "Resign");
  await user.click("dialog button", "Resign");
  await user.click("a", "Review");
  await user.see(".accuracies");
  await user.see(".jd-line b");
  await snap("review");

  await go("analysis?fen=6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  await user.see(".jd-line", "Ra8#");
  await go("play?variant=arcane&deal=1&level=12&minutes=0.5");
  await user.see("button:enabled", "Hint");
  await user.move("e2", "e4");
  await user.see("h1", "Thinking");
  await user.see("h1", "Your move");
  await snap("arcane");
  await go("library");
  await user.see(".library-row");
  await go("about");
  await user.see("main", isolated && sharesMemory ? "SIMD on 2 threads" : "SIMD on 1 thread");
  await go("");
  await user.see(".home-lists section");
  await snap("home");
}

async function tryApp(driver, step) {
  const { server, url } = await serveApp();
  try {
    await step("app, first visit", async (context) => {
      await driver.get(url);
      await useApp(driver, url, { ...context, isolated: false });
    });
    await step("app, offline and isolated", async (context) => {
      const isCached = () => navigator.serviceWorker.controller?.state === "activated";
      await driver.wait(() => driver.executeScript(isCached), PATIENCE_MS, "No service worker");
      await driver.executeScript(() =>
        localStorage.setItem("jackdaw.settings", '{"threads":2,"theme":"dark"}'),
      );
      server.close().closeAllConnections();
      // Not a refresh, which in Firefox's driver passes the service worker by.
      await driver.get("about:blank");
      await driver.get(url);
      // The games of the first visit.
      await userOf(driver).see(".home-lists section");
      await useApp(driver, url, { ...context, isolated: true });
    });
  } finally {
    server.close().closeAllConnections();
  }
}

async function useWidgets(driver, site, { isolated, sharesMemory, snap }) {
  const page = htmlPage(`${site.script}
    <script>Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 })</script>
    <style>main { display: grid; grid-template-columns: repeat(3, 1fr); gap: 8px } jackdaw-board { --jd-height: 380px }
    ${isolated ? "body { background: #111; color: #eee }" : ""}</style>
    <jackdaw-board id="play" mode="play" level="12" fen="${OUT_OF_BOOK}"></jackdaw-board>
    <jackdaw-board id="puzzle" mode="puzzle" ${PUZZLE}></jackdaw-board>
    <jackdaw-board id="game" pgn="${SHORT_GAME}"></jackdaw-board>
    <jackdaw-board id="analysis" mode="analysis" fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"></jackdaw-board>
    <jackdaw-board id="diagram" arrows="e2e4 red:g1f3" marks="d5"></jackdaw-board>`);
  site.fetched.length = 0;
  await driver.get(site.put("lesson.html", page, isolated ? ISOLATION : {}));
  const [play, puzzle, game, analysis, diagram] = ["play", "puzzle", "game", "analysis", "diagram"].map(
    (id) => userOf(driver, id),
  );
  await diagram.see("polygon");
  await analysis.see(".jd-line", "Ra8#");
  await game.click('[aria-label="Next move"]');
  await game.see('[aria-label="e4, white pawn"]');
  await puzzle.see(".status", "White to move");
  await puzzle.drag("a1", "a8");
  await puzzle.see(".status", "Solved");
  await play.move("e2", "e4");
  await play.see(".status", "Thinking");
  await play.see(".status", "Your move");
  await snap("boards");
  assert.match(
    site.fetched.join(),
    isolated && sharesMemory ? /search-threads.*wasm/ : /search-single.*wasm/,
  );
}

async function tryWidget(driver, step) {
  const site = await startSite();
  try {
    await step("widget", (context) => useWidgets(driver, site, { ...context, isolated: false }));
    await step("widget, isolated", (context) => useWidgets(driver, site, { ...context, isolated: true }));
  } finally {
    site.stop();
  }
}

async function tryBrowser(name, driver) {
  console.log(name, (await driver.getCapabilities()).getBrowserVersion());
  await driver.manage().window().setRect({ width: 1200, height: 950 });
  const step = async (title, run) => {
    const snap = async (screen) => {
      const file = `${name}-${title}-${screen}`.replace(/\W+/g, "-");
      writeFileSync(new URL(`${file}.png`, SCREENSHOTS), await driver.takeScreenshot(), "base64");
    };
    try {
      await run({ snap, sharesMemory: BROWSERS[name].sharesMemory });
      console.log(`  passed: ${title}`);
    } catch (error) {
      process.exitCode = 1;
      console.log(`  FAILED: ${title}: ${error.message}`);
      await snap("failure");
    }
  };
  await tryApp(driver, step);
  await tryWidget(driver, step);
}

mkdirSync(SCREENSHOTS, { recursive: true });
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(BROWSERS)) {
  if (!BROWSERS[name]) throw new Error(`The browsers are ${Object.keys(BROWSERS).join(", ")}.`);
  await withBrowser(BROWSERS[name], (driver) => tryBrowser(name, driver));
}
