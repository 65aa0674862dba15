// A coach's lesson of many boards on a slow phone: how soon it can be used, and how it scrolls.
/* global document, innerHeight, requestAnimationFrame, scrollBy */
import { chromium } from "playwright-core";
import { htmlPage, startSite } from "../e2e/support/site.mjs";
import { MIDDLEGAMES } from "./positions.mjs";
import { median, PHONE, slowDown, summarise } from "./probes.mjs";

const SIZES = [30, 300];
const ROUNDS = 3;
const SCROLLED_BOARDS = 30;
const PIXELS_A_FRAME = 100;
const GAME = `[White "Légal"] [Black "Saint Brie"] 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6? (4... Nf6)
  5. Nxe5! { [%cal Gc4f7] The queen is offered. } Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0`;
const PUZZLE = `<jackdaw-board mode="puzzle" fen="4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16">
  { Mate in two. } 16. Qb8+ Nxb8 17. Rd8#</jackdaw-board>`;

/** Games and diagrams by turns, and then a puzzle. */
function lessonPage(site, size) {
  const board = (index) =>
    index % 2 === 0
      ? `<jackdaw-board ply="9">${GAME}</jackdaw-board>`
      : `<jackdaw-board fen="${MIDDLEGAMES[index % MIDDLEGAMES.length]}" arrows="e2e4"></jackdaw-board>`;
  const parts = Array.from({ length: size }, (_, index) => `<h2>Part ${index + 1}</h2>${board(index)}`);
  const styles = `<link rel="stylesheet" href="${site.widgetOrigin}/jackdaw-board.css">`;
  return site.put(`lesson-${size}.html`, htmlPage(`${styles}${site.script}${parts.join("")}${PUZZLE}`));
}

/** In the page: from the start of the navigation until the frame after the first game is ready. */
function timeFirstGame() {
  globalThis.readyMs = new Promise((resolve) =>
    document.addEventListener("ready", ({ target }) => {
      if (target.ply) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }),
  );
}

/** In the page: the length of each frame, down to a board. */
async function timeScrolling([boards, step]) {
  const last = document.querySelectorAll("jackdaw-board")[boards];
  const times = [await new Promise(requestAnimationFrame)];
  while (last.getBoundingClientRect().top > innerHeight) {
    scrollBy(0, step);
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

/** For each number of boards, `{ readyMs, frameMs }`, with the CPU slowed. The second is `{ median, p95, max }`. */
export async function measureLesson() {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: process.env.JACKDAW_CHROMIUM });
  const figures = {};
  try {
    for (const size of SIZES) {
      const times = [];
      let page;
      while (times.length < ROUNDS) {
        await page?.close();
        page = await browser.newPage(PHONE);
        await page.addInitScript(timeFirstGame);
        await slowDown(page);
        await page.goto(lessonPage(site, size));
        times.push(await page.evaluate(() => globalThis.readyMs));
      }
      const frames = await page.evaluate(timeScrolling, [SCROLLED_BOARDS, PIXELS_A_FRAME]);
      figures[size] = { readyMs: Math.round(median(times)), frameMs: summarise(frames) };
      await page.close();
    }
  } finally {
    await browser.close();
    site.stop();
  }
  return figures;
}
