// How quickly the built app (dist/app) answers a finger during a search, and how much memory it plays in.
// The functions marked "In the page" run in the browser.
/* global window, document, addEventListener, requestAnimationFrame */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import express from "express";
import { chromium } from "playwright-core";

const APP_FOLDER = fileURLToPath(new URL("../../dist/app", import.meta.url));
const CPU_SLOWDOWN = 4;
const QUIET_MS = 300;
/** A middlegame that is in no book. The user plays a2a3, and then touches the knight on f3. */
const FEN = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2Q1RK1 w - - 4 9";

/** In the page: notes the size of each WebAssembly memory, the page's and the search worker's. */
function watchMemory() {
  const memory = (window.memory = { page: [], searchBytes: 0, engine: null });
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parameters) {
      super(...parameters);
      memory.page.push(this.exports.memory);
    }
  };
  window.Worker = class extends window.Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        memory.engine = data.result?.info ?? memory.engine;
        memory.searchBytes = Math.max(memory.searchBytes, memory.engine?.memoryBytes ?? 0);
      });
    }
  };
}

/**
 * In the page: times the next `type` event, from the moment of the touch to the end of the first frame in
 * which `drawn` matches. A message posted from an animation frame is handled once that frame is painted.
 */
function timeNextEvent([type, drawn]) {
  window.timing = new Promise((resolve) => {
    const onEvent = ({ timeStamp }) => {
      const onFrame = () => {
        if (!document.querySelector(drawn)) return requestAnimationFrame(onFrame);
        const searching = document.querySelector("h1").textContent.startsWith("Thinking");
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve({ ms: performance.now() - timeStamp, searching });
        channel.port2.postMessage(null);
      };
      requestAnimationFrame(onFrame);
    };
    addEventListener(type, onEvent, { capture: true, once: true });
  });
}

export async function serveApp(folder = APP_FOLDER) {
  const server = express().use(express.static(folder)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

export function summarise(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return { median: at(0.5), p95: at(0.95), max: at(1), samples: sorted.length };
}

async function measureInput(page, samples) {
  const devtools = await page.context().newCDPSession(page);
  const centres = {};
  for (const square of ["a2", "a3", "f3", "f6"]) {
    const { x, y, width, height } = await page.locator(`[data-square="${square}"]`).boundingBox();
    centres[square] = { x: x + width / 2, y: y + height / 2 };
  }
  const touch = (type, square) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: square ? [centres[square]] : [] });
  const tap = (square) => touch("touchStart", square).then(() => touch("touchEnd"));
  const timed = async (event, drawn, act) => {
    await page.evaluate(timeNextEvent, [event, drawn]);
    // Pauses keep the work of the driver, which runs in the page too, out of the measured frame.
    await sleep(QUIET_MS);
    await act();
    await sleep(QUIET_MS);
    return page.evaluate(() => window.timing);
  };
  const heading = (name) => page.getByRole("heading", { name });
  const taps = [];
  const drags = [];

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  for (let attempt = 0; drags.length < samples; attempt++) {
    if (attempt > samples * 3) throw new Error("The search keeps ending before a touch can be timed.");
    if (await heading("Your move").isVisible()) {
      if (attempt > 0) await page.getByRole("button", { name: "Takeback" }).click();
      await tap("a2");
      await tap("a3");
      await heading("Thinking").waitFor();
      await sleep(500);
    }
    const tapped = await timed("pointerdown", '[data-square="f3"][aria-selected="true"]', () =>
      touch("touchStart", "f3"),
    );
    const dragged = await timed("pointermove", ".jd-carried .jd-piece", () => touch("touchMove", "f6"));
    await touch("touchEnd");
    if (!tapped.searching || !dragged.searching) continue;
    taps.push(tapped.ms);
    drags.push(dragged.ms);
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return { tapMs: summarise(taps), dragMs: summarise(drags) };
}

async function measureMemory(page) {
  // The worker reports its memory at the end of a search, and a hint is a short one.
  await page.getByRole("button", { name: "Takeback" }).click();
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator(".jd-arrows").waitFor();
  return page.evaluate(() => {
    const { page: memories, searchBytes, engine } = window.memory;
    const megabytes = (bytes) => Math.round((bytes / 2 ** 20) * 10) / 10;
    const pageBytes = memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0);
    if (pageBytes === 0 || searchBytes === 0) throw new Error("A WebAssembly memory went unseen.");
    return {
      memoryMb: {
        page: megabytes(pageBytes),
        search: megabytes(searchBytes),
        total: megabytes(pageBytes + searchBytes),
      },
      threaded: engine.threaded,
      threads: engine.threads,
    };
  });
}

/**
 * Plays at level 12 on a phone-sized, cross-origin isolated page with default settings. Resolves to
 * `{ tapMs, dragMs, memoryMb: { page, search, total }, threaded, threads }`; each time is
 * `{ median, p95, max, samples }`.
 */
export async function measureApp({ executablePath = process.env.JACKDAW_CHROMIUM, samples = 30 } = {}) {
  const { server, url } = await serveApp();
  let browser;
  try {
    browser = await chromium.launch({ executablePath });
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
    });
    await page.addInitScript(watchMemory);
    // As on any static host, the service worker isolates the page from the second load.
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.reload();
    await page.goto(`${url}#/play?level=12&color=white&minutes=30&fen=${encodeURIComponent(FEN)}`);
    await page.locator('button:enabled:text("Hint")').waitFor();
    return { ...(await measureInput(page, samples)), ...(await measureMemory(page)) };
  } finally {
    await browser?.close();
    server.close();
  }
}
