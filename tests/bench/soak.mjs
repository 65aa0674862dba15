// `node tests/bench/soak.mjs [MINUTES] [FOLDER]` plays, analyses and reviews in one page of the built app, with no
// reload, and prints its memory after each round. It fails if the second half of the run has grown.
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { createChess } from "../../dist/lib/api/index.js";
import {
  median,
  openIsolated,
  PHONE,
  readMemory,
  rendererMb,
  seededPicker,
  serveApp,
  watchMemory,
} from "./probes.mjs";

const MOVES_A_GAME = 10;
const ANALYSED_POSITIONS = 4;
const REVIEW_EVERY = 4;
/** With the pauses, a run can share a core with other work. */
const PAUSE_MS = { move: 1000, round: 15_000 };
const PATIENCE_MS = 600_000;
/** Compiled code and the browser's caches go on growing a little. */
const ALLOWED_GROWTH = 1.05;

const [minutes = 60, folder] = process.argv.slice(2);
const pick = seededPicker(1);
const chess = await createChess();
const { server, url } = await serveApp(folder);
const browser = await chromium.launch({ executablePath: process.env.JACKDAW_CHROMIUM });
const page = await browser.newPage(PHONE);
const button = (name, within = page) => within.getByRole("button", { name, exact: true });
const go = (route) => page.evaluate((hash) => (globalThis.location.hash = hash), `#/${route}`);

async function play(level) {
  chess.reset();
  await go(`play?level=${level}&color=white&minutes=60`);
  await page.locator('button:enabled:text("Hint")').waitFor();
  for (let count = 0; count < MOVES_A_GAME && !chess.getOutcome(); count++) {
    const { from, to } = chess.move(pick(chess.getLegalMoves().filter((uci) => uci.length === 4)));
    for (const square of [from, to]) await page.locator(`[data-square="${square}"]`).tap({ force: true });
    if (chess.getOutcome()) break;
    chess.move(await page.locator(".jd-move").nth(chess.getPly()).textContent());
    await sleep(PAUSE_MS.move);
  }
  if (chess.getOutcome()) return;
  await button("Resign").click();
  await button("Resign", page.getByRole("dialog")).click();
}

async function analyse(withReview) {
  const link = await page.getByRole("link", { name: "Review" }).getAttribute("href");
  await go(withReview ? link.slice(2) : link.slice(2).replace("&review=true", ""));
  if (withReview) {
    await page.locator(".graph").waitFor();
    await page.locator("progress").waitFor({ state: "detached" });
    await button("Moves").click();
  }
  for (let count = 0; count < ANALYSED_POSITIONS; count++) {
    await page.locator(".jd-line b").first().waitFor();
    await page.keyboard.press("ArrowRight");
    await sleep(200);
  }
}

/** The median of the last quarter of the samples, beside that of the second quarter. */
function compare(samples) {
  const quarter = (index, name) =>
    median(
      samples.slice((samples.length * index) / 4, (samples.length * (index + 1)) / 4).map((at) => at[name]),
    );
  return Object.keys(samples[0]).map((name) => ({ name, early: quarter(1, name), late: quarter(3, name) }));
}

const faults = [];
const samples = [];
try {
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  await page.addInitScript(watchMemory);
  await openIsolated(page, url);
  const devtools = await browser.newBrowserCDPSession();
  const start = Date.now();
  for (let round = 0; Date.now() - start < minutes * 60_000; round++) {
    await play(1 + (round % 4));
    await analyse(round % REVIEW_EVERY === 0);
    // A screen that looks the same however many games are stored.
    await go("settings");
    await sleep(PAUSE_MS.round);
    samples.push({ ...(await readMemory(page)), rendererMb: Math.round(await rendererMb(devtools)) });
    console.log(`${((Date.now() - start) / 60_000).toFixed(1)} min`, JSON.stringify(samples.at(-1)));
  }
} finally {
  await browser.close();
  server.close();
}

const figures = compare(samples);
console.table(figures);
for (const { name, early, late } of figures)
  if (late > early * ALLOWED_GROWTH) faults.push(`${name} has grown.`);
if (faults.length > 0) throw new Error(faults.join("\n"));
