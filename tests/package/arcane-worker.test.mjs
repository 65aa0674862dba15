import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { answerOf, ISOLATED, launchBrowser, serveFolder, writeFiles } from "./support.mjs";

const SCRIPT = `import { configureEngine, createArcane } from "./lib/browser/index.js";
  async function play() {
    await configureEngine({ threads: 2 });
    const game = await createArcane({ deal: 1 });
    await game.getBestAction({ depth: 1 });
    const stopped = await game.getBestAction({ depth: 64, signal: AbortSignal.timeout(200) }).catch(({ name }) => name);
    game.loadPosition("7k/5K1p/7P/8/8/6p1/6Pp/6nR w - - 0 10 hands=teleport/-");
    return [stopped, await game.getBestAction({ depth: 10 })];
  }
  window.answer = play();`;

const project = mkdtempSync(path.join(tmpdir(), "jackdaw-"));
let browser;
beforeAll(async () => {
  cpSync(new URL("../../dist/lib", import.meta.url), path.join(project, "lib"), { recursive: true });
  writeFiles(project, { "index.html": '<script type="module" src="main.js"></script>', "main.js": SCRIPT });
  browser = await launchBrowser();
}, 60_000);
afterAll(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

test.for([
  ["single", {}],
  ["threads", ISOLATED],
])("Arcane's search stops and answers in a browser: %s", { timeout: 60_000 }, async ([build, headers]) => {
  const site = await serveFolder(project, headers);
  onTestFinished(site.close);
  expect(await answerOf(browser, site.url)).toEqual({
    answer: ["AbortError", expect.stringMatching(/^teleport:h1/)],
    complaints: [],
  });
  const modules = site.requested.filter((file) => /-(single|threads)\.wasm$/.test(file));
  expect(modules).toEqual([`/lib/wasm/arcane-${build}.wasm`]);
});
