// How quickly the built app (dist/app) answers a finger during a search, and how much memory it plays in.
// The functions marked "In the page" run in the browser.
/* global window, document, addEventListener, requestAnimationFrame */
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import {
  CPU_SLOWDOWN,
  openIsolated,
  PHONE,
  readMemory,
  serveApp,
  summarise,
  watchMemory,
} from "./probes.mjs";

const QUIET_MS = 300;
/** A middlegame that is in no book. The user plays a2a3, and then touches the knight on f3. */
const FEN = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2Q1RK1 w - - 4 9";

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
  const { rulesKb, searchKb } = await readMemory(page);
  const { threaded, threads } = await page.evaluate(() => window.memory.engine);
  const megabytes = (kb) => Math.round(kb / 102.4) / 10;
  const memoryMb = {
    page: megabytes(rulesKb),
    search: megabytes(searchKb),
    total: megabytes(rulesKb + searchKb),
  };
  return { memoryMb, threaded, threads };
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
    const page = await browser.newPage(PHONE);
    await page.addInitScript(watchMemory);
    await openIsolated(page, url);
    await page.goto(`${url}#/play?level=12&color=white&minutes=30&fen=${encodeURIComponent(FEN)}`);
    await page.locator('button:enabled:text("Hint")').waitFor();
    return { ...(await measureInput(page, samples)), ...(await measureMemory(page)) };
  } finally {
    await browser?.close();
    server.close();
  }
}
