// The widget in Chromium, on a page of another origin.
/* global document, requestAnimationFrame */
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { BRANCHING_GAME, htmlPage, measureDownloads, SHORT_GAME, startSite } from "../e2e/support/site.mjs";
import { MIDDLEGAMES } from "./positions.mjs";
import { median, readMemory, watchMemory } from "./probes.mjs";

const PEER = new URL("node_modules/@lichess-org/pgn-viewer/dist/lichess-pgn-viewer", import.meta.url);
const DIAGRAMS = Array.from({ length: 100 }, (_, index) => MIDDLEGAMES[index % MIDDLEGAMES.length]);
const ROUNDS = 5;
const STEPS = 200;
const BOARDS = 1000;
const BOARDS_AT_ONCE = 20;
/** Of a page on which diagrams are 240 px wide: a few are in sight at first, or all of them. */
const WINDOWS = { ordinary: { width: 1280, height: 800 }, allInSight: { width: 2560, height: 2600 } };

/** Each page's `draw` fetches the script and makes every diagram. */
function putDiagramPages(site) {
  site.put("peer.js", readFileSync(`${PEER.pathname}.min.js`));
  site.put("peer.css", readFileSync(`${PEER.pathname}.css`));
  const pageOf = (name, tag, head, draw) => {
    const boards = DIAGRAMS.map((fen) => `<div><${tag} fen="${fen}"></${tag}></div>`).join("");
    const layout = "<style>main{display:grid;grid-template-columns:repeat(auto-fill,240px);gap:8px}</style>";
    return site.put(name, htmlPage(`${head}${layout}${boards}<script>draw = async () => {${draw}}</script>`));
  };
  return [
    pageOf("ours.html", "jackdaw-board", "", `await import("${site.widgetOrigin}/jackdaw-board.js")`),
    pageOf(
      "peer.html",
      "div",
      '<link rel="stylesheet" href="peer.css">',
      `const { default: start } = await import("./peer.js");
      const bare = { showMoves: false, showControls: false, showPlayers: false, drawArrows: false };
      for (const element of document.querySelectorAll("[fen]")) start(element, { ...bare, fen: element.getAttribute("fen") });`,
    ),
  ];
}

/** From the request for the script until the frame after the one that shows the pieces. */
async function timeDrawing(browser, url, viewport) {
  const page = await browser.newPage({ viewport });
  await page.goto(url);
  const ms = await page.evaluate(async () => {
    const start = performance.now();
    await globalThis.draw();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  const kings = await page.locator('[data-piece="K"], piece.white.king').count();
  if (kings !== DIAGRAMS.length) throw new Error(`${url} drew ${kings} diagrams.`);
  await page.close();
  return ms;
}

async function measureDiagrams(browser, site) {
  const urls = putDiagramPages(site);
  const figures = {};
  for (const [name, viewport] of Object.entries(WINDOWS)) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, url] of urls.entries()) times[index].push(await timeDrawing(browser, url, viewport));
    }
    const [oursMs, peerMs] = times.map(median);
    figures[name] = { oursMs, peerMs, ratio: oursMs / peerMs };
  }
  return figures;
}

/** The main thread's work for each step through 5,000 moves, its layout and painting included. */
async function measureStep(browser, site) {
  const page = await browser.newPage();
  await page.goto(
    site.put("long.html", htmlPage(`${site.script}<jackdaw-board>${BRANCHING_GAME}</jackdaw-board>`)),
  );
  await page.locator("[aria-label=Moves]").focus();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(async (steps) => {
    for (let step = 0; step < steps; step++) {
      await document.querySelector("jackdaw-board").next();
      await new Promise(requestAnimationFrame);
    }
  }, STEPS);
  const { metrics } = await devTools.send("Performance.getMetrics");
  await page.close();
  return (metrics.find(({ name }) => name === "TaskDuration").value * 1000) / STEPS;
}

/** Boards of every mode, each loaded and drawn before it is removed. */
function addAndRemove(page) {
  return page.evaluate(
    async ([total, atOnce, pgn]) => {
      const modes = ["diagram", "view", "play", "analysis", "puzzle"];
      for (let made = 0; made < total; made += atOnce) {
        const boards = Array.from({ length: atOnce }, (_, index) => {
          const mode = modes[index % modes.length];
          return Object.assign(
            document.createElement("jackdaw-board"),
            mode === "diagram" ? {} : { mode, pgn },
          );
        });
        document.querySelector("main").append(...boards);
        await Promise.all(boards.map((board) => board.next()));
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        for (const board of boards) board.remove();
      }
    },
    [BOARDS, BOARDS_AT_ONCE, SHORT_GAME],
  );
}

async function measureMemory(browser, site) {
  const page = await browser.newPage();
  await page.addInitScript(watchMemory);
  await page.goto(site.put("empty.html", htmlPage(site.script)));
  const snapshot = async () => {
    await page.waitForTimeout(1000);
    return readMemory(page);
  };
  // The first thousand load and compile the code, which stays.
  await addAndRemove(page);
  const before = await snapshot();
  await addAndRemove(page);
  return { before, after: await snapshot() };
}

/**
 * `sizesKb` has `diagram`, `viewer` and `playing`. `diagrams` has `{ oursMs, peerMs, ratio }` for an `ordinary` window
 * and for `allInSight`. `memory` has `{ heapKb, rulesKb, nodes, listeners }` from `before` and `after` 1,000 boards.
 * `stepMs` is the mean cost of a step through 5,000 moves.
 */
export async function measureWidget() {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: process.env.JACKDAW_CHROMIUM });
  try {
    return {
      sizesKb: await measureDownloads(browser, site),
      diagrams: await measureDiagrams(browser, site),
      stepMs: await measureStep(browser, site),
      memory: await measureMemory(browser, site),
    };
  } finally {
    await browser.close();
    site.stop();
  }
}
