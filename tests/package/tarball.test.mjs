import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { packBuilt } from "../../bindings/toolchain/pack.mjs";
import { answerOf, ISOLATED, launchBrowser, PLAY, PLAYED, serveFolder, writeFiles } from "./support.mjs";

const project = mkdtempSync(path.join(tmpdir(), "jackdaw-"));
const installed = path.join(project, "node_modules/jackdaw-chess");
const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });

beforeAll(() => {
  writeFiles(project, { "package.json": "{}" });
  run("npm", "install", "--offline", "--no-audit", "--no-fund", packBuilt(project));
}, 60_000);
afterAll(() => rmSync(project, { recursive: true }));

test("the package brings no other, and has its app and command", () => {
  const packages = readdirSync(path.dirname(installed)).filter((name) => !name.startsWith("."));
  expect(packages).toEqual(["jackdaw-chess"]);
  expect(existsSync(path.join(installed, "dist/app/index.html"))).toBe(true);
  expect(run("node_modules/.bin/jackdaw", "--help")).toContain("serve");
});

test("the widget's folder has the rules of chess and nothing of Arcane", () => {
  const files = readdirSync(path.join(installed, "dist/widget/assets"));
  expect(files.filter((file) => /^(rules|arcane)-/.test(file))).toEqual([expect.stringMatching(/^rules-/)]);
});

test("Node.js can require it", () => {
  const program = `const { createChess } = require("jackdaw-chess"); ${PLAY}
    console.log(require("jackdaw-chess/native").default.getTurn());
    play().then(console.log);`;
  expect(run(process.execPath, "--eval", program)).toBe(`white\n${PLAYED}\n`);
});

describe("a plain module script", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()), 60_000);
  afterAll(() => browser.close());

  /** Runs a script on one origin, with the package's dist/lib on that origin and on another, `cdn`. */
  async function visit(script, headers = () => ({})) {
    const cdn = await serveFolder(path.join(installed, "dist/lib"), { "Access-Control-Allow-Origin": "*" });
    const site = await serveFolder(project, headers(cdn.url));
    onTestFinished(() => [cdn, site].forEach(({ close }) => close()));
    writeFiles(project, {
      "index.html": '<script type="module" src="main.js"></script>',
      "main.js": script(cdn.url),
    });
    return { ...(await answerOf(browser, site.url)), cdn, site };
  }

  const local = "./node_modules/jackdaw-chess/dist/lib/browser/index.js";

  test("that uses only the rules downloads no search", async () => {
    const { answer, site } = await visit(
      () => `import { createChess } from "${local}"; window.answer = (await createChess()).move("e4").uci;`,
    );
    expect(answer).toBe("e2e4");
    expect(site.requested.filter((file) => /search|client|assets/.test(file))).toEqual([]);
  });

  test.for([
    ["single", {}],
    ["threads", ISOLATED],
  ])("searches from another origin under a strict policy: %s", async ([build, isolation]) => {
    const { answer, complaints, cdn } = await visit(
      (url) => `import { configureEngine, createChess } from "${url}browser/index.js"; ${PLAY}
        window.answer = configureEngine({ threads: 2 }).then(play);`,
      (url) => ({
        ...isolation,
        "Content-Security-Policy": `default-src 'self'; script-src 'self' ${url} 'wasm-unsafe-eval'; connect-src ${url}; worker-src blob: ${url}`,
      }),
    );
    expect({ answer, complaints }).toEqual({ answer: PLAYED, complaints: [] });
    expect(cdn.requested).toContain(`/wasm/search-${build}.wasm`);
  });

  test("takes its files from where setAssetBase says", async () => {
    const { answer, site } = await visit(
      (url) => `import { createChess, setAssetBase } from "${local}"; ${PLAY}
        setAssetBase("${url}");
        window.answer = play();`,
    );
    expect(answer).toBe(PLAYED);
    expect(site.requested.filter((file) => /wasm|assets/.test(file))).toEqual([]);
  });
});
