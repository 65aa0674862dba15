// The two search builds in Chromium.
import { fileURLToPath } from "node:url";
import express from "express";
import { chromium } from "playwright-core";
import { build } from "vite";
import { MIDDLEGAMES } from "./positions.mjs";
import { ISOLATION, listen, median } from "./probes.mjs";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const BUILT = path("../../build/bench-page");
const DEPTH = 20;

const total = (results, key) => results.reduce((sum, result) => sum + result[key], 0);
const call = (page, name, ...args) =>
  page.evaluate(([method, list]) => globalThis.measure[method](...list), [name, args]);

async function measureBuild(page) {
  const starts = [];
  const stops = [];
  for (const [index, fen] of MIDDLEGAMES.entries()) {
    await page.reload();
    starts.push(await call(page, "firstMoveMs", fen));
    for (const afterMs of [100, 300]) stops.push(await call(page, "stopMs", fen, afterMs + index));
  }
  return { firstMoveMs: median(starts), slowestStopMs: Math.max(...stops) };
}

/** Both builds search the same nodes, so their times to a depth compare directly. */
async function measureSlicing(pages) {
  const results = pages.map(() => []);
  for (const page of pages) await page.reload();
  for (const fen of MIDDLEGAMES) {
    for (const [index, page] of pages.entries())
      results[index].push(await call(page, "search", fen, 1, { depth: DEPTH }));
  }
  if (total(results[0], "nodes") !== total(results[1], "nodes"))
    throw new Error("The builds search differently.");
  // The first position warms the compiler up.
  return total(results[1].slice(1), "ms") / total(results[0].slice(1), "ms");
}

async function measureThreads(page) {
  const rates = [];
  for (const threads of [1, 2]) {
    const results = [];
    for (const fen of MIDDLEGAMES) results.push(await call(page, "search", fen, threads, { ms: 1500 }));
    rates.push((1000 * total(results, "nodes")) / total(results, "ms"));
  }
  return rates;
}

export async function measureBrowser() {
  await build({
    root: path("page"),
    base: "./",
    configFile: false,
    logLevel: "warn",
    worker: { format: "es" },
    build: { outDir: BUILT, emptyOutDir: true },
  });
  const host = express()
    .use(
      "/isolated",
      express.static(BUILT, { maxAge: "1h", setHeaders: (response) => response.set(ISOLATION) }),
    )
    .use("/plain", express.static(BUILT, { maxAge: "1h" }));
  const { server, url } = await listen(host);
  const browser = await chromium.launch({ executablePath: process.env.JACKDAW_CHROMIUM });
  try {
    const pages = [await browser.newPage(), await browser.newPage()];
    await pages[0].goto(`${url}isolated/`);
    await pages[1].goto(`${url}plain/`);
    return {
      threaded: await measureBuild(pages[0]),
      single: await measureBuild(pages[1]),
      singleTimeRatio: await measureSlicing(pages),
      ratesByThreads: await measureThreads(pages[0]),
    };
  } finally {
    await browser.close();
    server.close();
  }
}
