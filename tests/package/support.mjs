// What the quick test of the tarball and the slow trial of its consumers share.
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "../../bindings/toolchain/tools.mjs";

/** Uses the rules, the names and the search, given `createChess`. */
export const PLAY = `async function play() {
  const chess = await createChess();
  chess.loadPGN("1. f3 e5 2. g4");
  const { san } = await chess.getComputerMove({ depth: 4, book: false });
  return (await chess.getOpening()).eco + " " + san;
}`;
export const PLAYED = "A00 Qh4#";

export const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

/** Serves a folder on a free port, and notes the paths asked for. */
export async function serveFolder(folder, headers = {}) {
  const sendFile = sirv(folder, { dev: true });
  const requested = [];
  const server = createServer((request, response) => {
    requested.push(request.url);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (request.url === "/favicon.ico") response.writeHead(204).end();
    else sendFile(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, requested, close };
}

export async function launchBrowser() {
  return chromium.launch({ executablePath: await findChromium() });
}

/** Opens a page that sets `window.answer` to a promise. Returns its value, and all that the console complained of. */
export async function answerOf(browser, url) {
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    const isIcon = message.location().url.endsWith("/favicon.ico");
    if (["warning", "error"].includes(message.type()) && !isIcon) complaints.push(message.text());
  });
  try {
    await page.goto(url, { timeout: 120_000 });
    await page.waitForFunction(() => "answer" in globalThis, null, { polling: 50 });
    return { answer: await page.evaluate(() => globalThis.answer), complaints };
  } catch (error) {
    return { answer: error.message, complaints };
  } finally {
    await page.close();
  }
}
