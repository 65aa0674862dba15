import { chromium } from "playwright-core";
import type { Browser, BrowserContext, BrowserContextOptions, Route } from "playwright-core";
import { test as base, expect } from "vitest";
import { startHost } from "./host";
import type { Host } from "./host";
import { PATIENCE, Tab } from "./tab";

/** Leads to the test's own host, but is not a secure context as 127.0.0.1 is. */
export const PLAIN_HTTP_NAME = "jackdaw.test";

interface Fixtures {
  browser: Browser;
  host: Host;
  /** A phone with empty storage. Without a service worker, unless asked, so that `host` sees every request. */
  newPhone: (options?: BrowserContextOptions, maker?: Browser) => Promise<BrowserContext>;
  tab: Tab;
}

const mocked = new WeakMap<BrowserContext, RegExp>();

/** Answers for other sites, which are then no fault to ask. No such request leaves the browser. */
export async function mockSites(context: BrowserContext, sites: RegExp, answer: (route: Route) => unknown) {
  mocked.set(context, sites);
  await context.route(sites, answer);
}

export async function openTab(context: BrowserContext, url: string): Promise<Tab> {
  return new Tab(await context.newPage(), url);
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.JACKDAW_CHROMIUM;
  if (!executablePath) throw new Error("Set JACKDAW_CHROMIUM to Chromium's path, or run `npm test`.");
  const args = [`--host-resolver-rules=MAP ${PLAIN_HTTP_NAME} 127.0.0.1`, "--no-proxy-server"];
  return chromium.launch({ executablePath, args });
}

/** Every test also fails on an uncaught error, a breach of the CSP, or a request to another site. */
export const test = base.extend<Fixtures>({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  newPhone: async ({ browser, host }, use) => {
    const faults: string[] = [];
    const { port } = new URL(host.url);
    const ownSite = new RegExp(`^http://(127.0.0.1|${PLAIN_HTTP_NAME}):${port}/`);
    const contexts: BrowserContext[] = [];
    await use(async (options, maker = browser) => {
      const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
      const context = await maker.newContext({ ...phone, serviceWorkers: "block", ...options });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE.timeout);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("request", (request) => {
        const url = request.url().replace(/^blob:/, "");
        if (!ownSite.test(url) && !mocked.get(context)?.test(url)) faults.push(url);
      });
      context.on(
        "console",
        (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
      );
      return context;
    });
    for (const context of new Set([...contexts, ...browser.contexts()])) await context.close();
    expect(faults).toEqual([]);
  },
  tab: async ({ newPhone, host }, use) => use(await openTab(await newPhone(), host.url)),
});
