// A site that embeds the widget, and the widget's host: two origins on this machine. The benchmarks use it too.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import express from "express";

export const WIDGET_FOLDER = fileURLToPath(new URL("../../../dist/widget", import.meta.url));

async function listen(app) {
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

export async function startSite() {
  /** @type {string[]} The widget's files, each time that one is asked for. */
  const fetched = [];
  /** @type {Set<RegExp>} The widget's files that are answered with 404. */
  const withheld = new Set();
  /** @type {Map<RegExp, Promise<unknown>>} Those that wait for a promise. */
  const delayed = new Map();
  const files = new Map();

  const widget = await listen(
    express()
      .use(async (request, response, next) => {
        fetched.push(request.path);
        response.set("Access-Control-Allow-Origin", "*");
        for (const [pattern, release] of delayed) if (pattern.test(request.path)) await release;
        if ([...withheld].some((pattern) => pattern.test(request.path))) response.sendStatus(404);
        else next();
      })
      .use(express.static(WIDGET_FOLDER)),
  );
  const page = await listen(
    express().use((request, response) => {
      const file = files.get(request.path);
      if (file) response.set(file.headers).type(path.extname(request.path)).send(file.body);
      else response.sendStatus(404);
    }),
  );

  return {
    widgetOrigin: widget.origin,
    pageOrigin: page.origin,
    script: `<script type="module" src="${widget.origin}/jackdaw-board.js"></script>`,
    fetched,
    withheld,
    delayed,
    /** Puts a file on the site, and returns its address. */
    put(name, body, headers = {}) {
      files.set(`/${name}`, { body, headers });
      return `${page.origin}/${name}`;
    },
    /** All that has been fetched of the widget, in KB (1,000 bytes) after gzip. */
    fetchedKb: () =>
      fetched.reduce((sum, name) => sum + gzipSync(readFileSync(path.join(WIDGET_FOLDER, name))).length, 0) /
      1000,
    stop() {
      for (const { server } of [widget, page]) server.close().closeAllConnections();
    },
  };
}

export function htmlPage(body) {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Blog</title>';
  return `<!doctype html><html lang="en"><head>${head}</head><body><main>${body}</main></body></html>`;
}

export const SHORT_GAME = "1. e4 e5 2. Nf3 { Develops. } Nc6 (2... d6) 3. Bb5 a6 *";
/** 5,000 moves, most of them in variations. */
export const BRANCHING_GAME =
  "Nf3 (e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6) Nf6 Ng1 (d4 d5 c4 e6 Nc3 Be7 Bg5 h6) Ng8 ".repeat(250);

/** The KB that each use of the widget fetches. */
export async function measureDownloads(browser, site) {
  // No book has this position, so the computer reads the book and then has to search.
  const outOfBook = "rnbqkbnr/pppppppp/8/8/8/8/1PPPPPPP/RNBQKBNR b - - 0 1";
  const uses = {
    diagram: ['arrows="e2e4"', "polygon"],
    viewer: [`pgn="${SHORT_GAME}"`, "[data-node]"],
    playing: [`mode="play" level="12" fen="${outOfBook}"`, "[data-node]"],
  };
  const sizes = { diagram: 0, viewer: 0, playing: 0 };
  for (const [name, [attributes, awaited]] of Object.entries(uses)) {
    const styles = `<link rel="stylesheet" href="${site.widgetOrigin}/jackdaw-board.css">`;
    const page = await browser.newPage();
    site.fetched.length = 0;
    await page.goto(
      site.put("size.html", htmlPage(`${styles}${site.script}<jackdaw-board ${attributes}></jackdaw-board>`)),
    );
    await page.locator(awaited).first().waitFor();
    await page.close();
    sizes[name] = site.fetchedKb();
  }
  return sizes;
}
