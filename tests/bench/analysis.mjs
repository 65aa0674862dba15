// How the built app (dist/app) copes with a large library and a large game. The games are made from a seed.
// The functions marked "In the page" run in the browser.
/* global window, document, dispatchEvent, requestAnimationFrame, KeyboardEvent, HTMLInputElement */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { createChess, packGame } from "../../dist/lib/api/index.js";
import { rendererMb, seededPicker, serveApp, summarise } from "./probes.mjs";

const DISTINCT_LINES = 500;
const PLAYERS = 2000;
const GAME_PLIES = 80;
const STEPS = 200;
const MEMORY_SAMPLE_MS = 100;

function playRandomly(chess, pick, plies) {
  for (let ply = 0; ply < plies && chess.getStatus() === "ongoing"; ply++)
    chess.explore(pick(chess.getLegalMoves()));
}

/** Each game has its own tags. Their moves repeat, which spares the generator and makes no import easier. */
function manyGames(chess, count) {
  const pick = seededPicker(1);
  const lines = Array.from({ length: DISTINCT_LINES }, () => {
    chess.reset();
    playRandomly(chess, pick, GAME_PLIES);
    return chess.getPGN().split("\n\n")[1].trim().replace(/\S+$/, "");
  });
  const players = Array.from({ length: PLAYERS }, (_, index) => `Player ${index}`);
  return Array.from({ length: count }, (_, index) => {
    const date = new Date(Date.UTC(2015, 0, 1 + ((index * 7) % 3650))).toISOString().slice(0, 10);
    const tags = {
      Event: "Benchmark",
      Site: `https://example.org/${index}`,
      Date: date.replaceAll("-", "."),
      White: pick(players),
      Black: pick(players),
      Result: pick(["1-0", "0-1", "1/2-1/2"]),
    };
    const header = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
    return `${header.join("\n")}\n\n${pick(lines)}${tags.Result}\n`;
  }).join("\n");
}

function branchingGame(chess, moves) {
  const pick = seededPicker(2);
  chess.reset();
  playRandomly(chess, pick, STEPS);
  for (let ids; (ids = Object.keys(chess.getTree())).length <= moves + STEPS;) {
    chess.goToNode(Number(pick(ids)));
    playRandomly(chess, pick, 12);
  }
  return chess.getPGN();
}

/** In the page: notes the tasks that hold it up, and gives the other functions a way to time a frame. */
function instrument() {
  window.longestTaskMs = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      window.longestTaskMs = Math.max(window.longestTaskMs, duration);
  }).observe({ type: "longtask" });
  // It acts at the start of a frame. A message posted then is handled once that frame is painted.
  window.timeFrame = (act) =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const start = performance.now();
        act();
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - start);
        channel.port2.postMessage(null);
      }),
    );
}

/** In the page. */
async function timeSearches(queries) {
  const input = document.querySelector("input[type=search]");
  const times = [];
  for (const query of queries) {
    const before = document.querySelector(".library-games").textContent;
    const type = () => {
      Reflect.set(HTMLInputElement.prototype, "value", query, input);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    };
    times.push(await window.timeFrame(type));
    if (document.querySelector(".library-games").textContent === before)
      throw new Error("A search showed nothing new.");
  }
  return times;
}

/** In the page. */
async function timeSteps(steps) {
  const current = () => document.querySelector(".jd-tree [aria-current]");
  const times = [];
  while (times.length < steps) {
    const before = current();
    const ms = await window.timeFrame(() =>
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" })),
    );
    if (current() === before) break;
    times.push(ms);
  }
  if (times.length === 0) throw new Error("The arrow key made no step.");
  return times;
}

/** Adds the mean processor time of the page's thread, which other programs on the machine do not lengthen. */
async function timed(page, timeEach, argument) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySeconds = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busySeconds();
  const times = await page.evaluate(timeEach, argument);
  const cpu = Math.round((((await busySeconds()) - before) * 1000) / times.length);
  await devtools.detach();
  return { ...summarise(times), cpu };
}

async function measureImport(page, devtools, file, games) {
  await page.getByRole("button", { name: "Choose files" }).waitFor();
  await page.evaluate(() => (window.longestTaskMs = 0));
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  let memoryMb = 0;
  while (await page.evaluate(() => document.querySelector("[aria-busy=false]") === null)) {
    memoryMb = Math.max(memoryMb, await rendererMb(devtools));
    await page.waitForTimeout(MEMORY_SAMPLE_MS);
  }
  const importSeconds = Math.round((performance.now() - start) / 100) / 10;
  const report = await page.locator(".import-status").innerText();
  if (!report.includes(`${games.toLocaleString("en")} games added`))
    throw new Error(`The import ended with: ${report}`);
  const longestTaskMs = await page.evaluate(() => window.longestTaskMs);
  return { importSeconds, importMemoryMb: Math.round(memoryMb), importLongestTaskMs: longestTaskMs };
}

/**
 * Resolves to `{ games, fileMb, importSeconds, importMemoryMb, importLongestTaskMs, libraryOpenMs, searchMs, stepMs }`.
 * The last two are `{ median, p95, max, samples, cpu }`, from the input to the painted frame. A longest task of 0
 * means that none took 50 ms.
 */
export async function measureAnalysis({
  executablePath = process.env.JACKDAW_CHROMIUM,
  games = 50_000,
  variationMoves = 5000,
  appFolder,
} = {}) {
  const chess = await createChess();
  const pgn = manyGames(chess, games);
  const packed = await packGame(branchingGame(chess, variationMoves));
  chess.dispose();
  const folder = mkdtempSync(path.join(tmpdir(), "jackdaw-bench-"));
  const file = path.join(folder, "games.pgn");
  writeFileSync(file, pgn);

  const { server, url } = await serveApp(appFolder);
  let context;
  try {
    // A profile on disk, since a private window's database lives in memory.
    const options = { executablePath, viewport: { width: 1280, height: 800 }, serviceWorkers: "block" };
    context = await chromium.launchPersistentContext(path.join(folder, "profile"), options);
    const devtools = await context.browser().newBrowserCDPSession();
    const page = await context.newPage();
    await page.addInitScript(instrument);
    await page.goto(`${url}#/import`);
    const imported = await measureImport(page, devtools, file, games);

    const opened = performance.now();
    await page.goto(`${url}#/library`);
    await page.locator(".library-row").first().waitFor();
    const libraryOpenMs = Math.round(performance.now() - opened);
    const queries = Array.from({ length: 20 }, (_, index) => `player ${index * 97}`);
    const searchMs = await timed(page, timeSearches, queries);

    await page.goto(`${url}#/analysis?game=${packed}`);
    await page.locator(".jd-line b").first().waitFor();
    const stepMs = await timed(page, timeSteps, STEPS);
    return { games, fileMb: Math.round(pgn.length / 1e6), ...imported, libraryOpenMs, searchMs, stepMs };
  } finally {
    await context?.close();
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
