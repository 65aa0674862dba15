// Installs the built package into fresh Vite, webpack and Next.js projects, and from a git URL, and plays a move in
// each. It downloads those tools and takes minutes, so `npm test` leaves it out. Arguments pick consumers by name.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { packBuilt } from "../../bindings/toolchain/pack.mjs";
import { root } from "../../bindings/toolchain/shell.mjs";
import { answerOf, ISOLATED, launchBrowser, PLAY, PLAYED, serveFolder, writeFiles } from "./support.mjs";

const LIBRARY = `import { createChess } from "jackdaw-chess"; ${PLAY}`;
const SCRIPT = `${LIBRARY} window.answer = play();`;
const env = { ...process.env, NO_COLOR: "1", NEXT_TELEMETRY_DISABLED: "1", PORT: "0" };

const work = mkdtempSync(path.join(tmpdir(), "jackdaw-"));
const tarball = packBuilt(work);
const browser = await launchBrowser();

const expectNoWarning = (output) => assert.doesNotMatch(output, /warn|error|\(!\)|⚠/i);

class Project {
  constructor(name, packages, files) {
    this.folder = path.join(work, name);
    writeFiles(this.folder, { "package.json": '{ "private": true }', ...files });
    this.run("npm", "install", "--no-audit", "--no-fund", ...packages);
  }

  run(program, ...args) {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: this.folder, env, encoding: "utf8" });
    assert.equal(status, 0, stdout + stderr);
    return stdout + stderr;
  }

  build(tool, ...args) {
    expectNoWarning(this.run(`node_modules/.bin/${tool}`, ...args));
  }

  /** Runs a tool's server while `use` has its URL. */
  async serve(tool, args, use = expectPlayed) {
    const server = spawn(`node_modules/.bin/${tool}`, args, { cwd: this.folder, env });
    let output = "";
    try {
      const url = await new Promise((resolve, reject) => {
        const read = (chunk) => {
          const [found] = /http:\/\/127\.0\.0\.1:\d+/.exec((output += chunk)) ?? [];
          if (found) resolve(found);
        };
        server.on("exit", () => reject(new Error(output)));
        for (const stream of [server.stdout, server.stderr]) stream.on("data", read);
      });
      await use(url);
      expectNoWarning(output);
    } finally {
      server.kill();
    }
  }

  /** With and without threads. */
  async playBuilt() {
    for (const headers of [{}, ISOLATED]) {
      const site = await serveFolder(path.join(this.folder, "dist"), headers);
      await expectPlayed(site.url).finally(site.close);
    }
  }
}

async function expectPlayed(url) {
  assert.deepEqual(await answerOf(browser, url), { answer: PLAYED, complaints: [] });
}

const consumers = {
  async vite() {
    const project = new Project("vite", [tarball, "vite"], {
      "index.html": '<script type="module" src="/main.js"></script>',
      "main.js": SCRIPT,
    });
    await project.serve("vite", ["--host", "127.0.0.1"]);
    project.build("vite", "build");
    await project.playBuilt();
  },

  async webpack() {
    const project = new Project("webpack", [tarball, "webpack", "webpack-cli"], {
      "dist/index.html": '<script src="main.js"></script>',
      "src/index.js": SCRIPT,
    });
    project.build("webpack", "--mode", "production");
    await project.playBuilt();
  },

  async next() {
    const project = new Project("next", [tarball, "next", "react", "react-dom"], {
      "app/layout.js":
        "export default function Layout({ children }) { return <html><body>{children}</body></html>; }",
      "app/page.js": `"use client"; import { useEffect } from "react"; ${LIBRARY}
        export default function Page() { useEffect(() => { window.answer ??= play(); }, []); return null; }`,
      "app/move/route.js": `${LIBRARY} export async function GET() { return new Response(await play()); }`,
    });
    for (const bundler of ["--turbopack", "--webpack"]) {
      project.build("next", "build", bundler);
      await project.serve("next", ["start", "--hostname", "127.0.0.1"], async (url) => {
        await expectPlayed(url);
        assert.equal(await (await fetch(`${url}/move`)).text(), PLAYED);
      });
    }
  },

  // Of what is committed.
  async git() {
    const project = new Project("git", [`git+${pathToFileURL(root)}`], {
      "main.mjs": `${LIBRARY} console.log(await play());`,
    });
    assert.equal(project.run(process.execPath, "main.mjs").trim(), PLAYED);
    await project.serve("jackdaw", ["serve"], async (url) => {
      const page = await browser.newPage();
      await page.goto(`${url}/#/play?level=1&color=black`);
      await page.waitForSelector(
        '[data-square$="3"][aria-label*="white"], [data-square$="4"][aria-label*="white"]',
      );
    });
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(consumers)) {
  try {
    await consumers[name]();
    console.log(`${name}: works`);
  } catch (error) {
    console.error(`${name}: fails`, error);
    process.exitCode = 1;
  }
}
await browser.close();
rmSync(work, { recursive: true });
