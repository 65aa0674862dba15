// What the benchmarks in a browser share: a host for the app, summaries and readings of memory.
// The functions marked "In the page" run in the browser.
/* global window */
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import express from "express";

export const APP_FOLDER = fileURLToPath(new URL("../../dist/app", import.meta.url));
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const CPU_SLOWDOWN = 4;
export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export async function listen(app) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

/** As a static host that sends no headers of its own. */
export const serveApp = (folder = APP_FOLDER) => listen(express().use(express.static(folder)));

/** Slows a new tab's CPU, once the browser has finished opening it. */
export async function slowDown(page, rate = CPU_SLOWDOWN) {
  await page.waitForTimeout(400);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function summarise(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  return { median: at(0.5), p95: at(0.95), max: at(1), samples: sorted.length };
}

export function seededPicker(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}

/** Opens the app on a page that the service worker has isolated, as it does from the second load. */
export async function openIsolated(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.reload();
}

/** In the page: notes the size of each WebAssembly memory, the page's and the search worker's. */
export function watchMemory() {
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

/** What a page that runs {@link watchMemory} holds once its garbage is collected. */
export async function readMemory(page) {
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  const [rulesBytes, searchBytes] = await page.evaluate(() => [
    window.memory.page.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
    window.memory.searchBytes,
  ]);
  if (rulesBytes === 0) throw new Error("The rules module's memory went unseen.");
  const kb = (bytes) => Math.round(bytes / 1024);
  return { heapKb: kb(usedSize), nodes, listeners, rulesKb: kb(rulesBytes), searchKb: kb(searchBytes) };
}

/** The resident memory of the largest renderer, which holds the page and its workers. Linux only. */
export async function rendererMb(browserDevtools) {
  const { processInfo } = await browserDevtools.send("SystemInfo.getProcessInfo");
  const residentKb = ({ id }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(residentKb)) / 1024;
}
