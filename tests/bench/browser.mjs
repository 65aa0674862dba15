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
const ROUNDS = 3;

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

/**
 * Both builds search the same nodes, so their times to a depth compare directly. The machine's speed drifts, so they
 * take turns, and the result is the median ratio.
 */
async function measureSlicing(pages) {
  const ratios = [];
  for (const page of pages) await page.reload();
  for (const [turn, fen] of Array(ROUNDS).fill(MIDDLEGAMES).flat().entries()) {
    const results = [];
    for (const index of turn % 2 ? [1, 0] : [0, 1])
      results[index] = await call(pages[index], "search", fen, 1, { depth: DEPTH });
    if (results[0].nodes !== results[1].nodes) throw new Error("The builds search differently.");
    ratios.push(results[1].ms / results[0].ms);
  }
  // The first search warms the compiler up.
  return median(ratios.slice(1));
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
