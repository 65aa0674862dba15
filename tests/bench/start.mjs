// How soon the built app (dist/app) can be played on a slow phone: at a first visit, and once it is installed.
/* global window, document, requestAnimationFrame, MutationObserver */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import compression from "@polka/compression";
import express from "express";
import { chromium } from "playwright-core";
import { APP_FOLDER, listen, openIsolated, PHONE, slowDown, summarise } from "./probes.mjs";
import { slowLink } from "./slow-link.mjs";

const NEW_GAME = "#/play?level=3&color=white";
/** A board takes a move as soon as it is drawn, and plays it once the rules are there. */
const GAME = { board: '[data-square="e2"][data-marks~="movable"]', rules: ".actions > :last-child:enabled" };
const HOME = { home: ".home-lists" };
/** What the browser takes to open any page that its service worker holds. */
const BARE = { bare: "svg" };

/** In the page: for each selector, the time from the start of the navigation to the first painted frame that has it. */
function timeMilestones(selectors) {
  const painted = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.milestones = Promise.all(Object.values(selectors).map(painted));
}

/** Adds to `times` under the names of `selectors`. */
async function timeVisit(context, url, selectors, times, rate) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await page.addInitScript(timeMilestones, selectors);
  await slowDown(page, rate);
  await page.goto(url);
  const reached = await (await page.waitForFunction(() => window.milestones)).jsonValue();
  Object.keys(selectors).forEach((name, index) => (times[name] ??= []).push(reached[index]));
  await page.close();
}

const summariseEach = (times) =>
  Object.fromEntries(Object.entries(times).map(([name, values]) => [name, summarise(values)]));

async function measureFirstVisit(launch, host, samples) {
  const link = await slowLink(host);
  const browser = await chromium.launch(launch);
  const times = {};
  try {
    for (let sample = 0; sample < samples; sample++) {
      const context = await browser.newContext(PHONE);
      await timeVisit(context, link.url + NEW_GAME, GAME, times);
      await context.close();
    }
  } finally {
    await browser.close();
    link.server.close();
  }
  return summariseEach(times);
}

/** In a profile on disk, with the service worker stopped before each start and the host gone. */
async function measureInstalled(launch, host, samples) {
  const profile = mkdtempSync(path.join(tmpdir(), "jackdaw-bench-"));
  const context = await chromium.launchPersistentContext(profile, { ...launch, ...PHONE });
  const times = {};
  try {
    const page = await context.newPage();
    await openIsolated(page, host.url + NEW_GAME);
    await page.locator(GAME.rules).waitFor();
    await page.close();
    host.server.close().closeAllConnections();
    for (let sample = 0; sample < samples; sample++) {
      await timeVisit(context, `${host.url}icon.svg`, BARE, times);
      await timeVisit(context, host.url, HOME, times);
      await timeVisit(context, `${host.url}#/play`, GAME, times);
      await timeVisit(context, `${host.url}#/play`, { fullSpeed: GAME.rules }, times, 1);
    }
  } finally {
    await context.close();
    rmSync(profile, { recursive: true, force: true });
  }
  return summariseEach(times);
}

/**
 * Resolves to `{ first: { board, rules }, installed: { bare, home, board, rules, fullSpeed } }`, each `{ median, p95, max, samples }`
 * in milliseconds. The host speaks HTTP/1.1 and compresses with gzip.
 */
export async function measureStart({ appFolder = APP_FOLDER, samples = 5 } = {}) {
  const launch = { executablePath: process.env.JACKDAW_CHROMIUM };
  const host = await listen(express().use(compression({ mimes: /./ }), express.static(appFolder)));
  try {
    const first = await measureFirstVisit(launch, host.url, samples);
    return { first, installed: await measureInstalled(launch, host, samples) };
  } finally {
    host.server.close();
  }
}
