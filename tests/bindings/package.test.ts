import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";

const root = path.resolve(import.meta.dirname, "../..");
const library = path.join(root, "dist/lib");
const cli = path.join(library, "cli/main.js");

function gzippedSize(...files: string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(path.join(library, file))).length, 0);
}

/** Runs a program against a copy of the package that lacks some files, and returns what it printed. */
function runWithout(missing: RegExp, program: string): string {
  const copy = mkdtempSync(path.join(tmpdir(), "jackdaw-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(path.join(root, "package.json"), path.join(copy, "package.json"));
  cpSync(library, path.join(copy, "dist/lib"), {
    recursive: true,
    filter: (file) => !missing.test(path.relative(library, file)),
  });
  const source = `import { createChess } from "jackdaw-chess"; ${program}`;
  return execFileSync(process.execPath, ["--input-type=module", "--eval", source], {
    cwd: copy,
    encoding: "utf8",
  });
}

test("the rules module and the book keep to their budgets", () => {
  expect(gzippedSize("rules/glue.js", "wasm/rules.wasm")).toBeLessThanOrEqual(65_000);
  expect(gzippedSize("assets/book.bin")).toBeLessThanOrEqual(20_000);
});

test("a program that uses only the rules needs no worker, search module, network, book or Arcane code", () => {
  const program = 'console.log((await createChess()).move("e4").uci)';
  expect(
    runWithout(/^(search\/(?!client|levels|queue|platform)|assets|arcane|wasm\/(?!rules))/, program),
  ).toBe("e2e4\n");
});

test("a failed load says so, and the next call tries again", () => {
  const program = `
    import { copyFileSync } from "node:fs";
    await createChess().catch((error) => console.log(error.message));
    copyFileSync(${JSON.stringify(path.join(library, "wasm/rules.wasm"))}, "dist/lib/wasm/rules.wasm");
    console.log((await createChess()).getTurn());`;
  expect(runWithout(/rules\.wasm/, program)).toMatch(/^The chess rules failed to load: .*\nwhite\n$/);
});

describe("jackdaw serve", () => {
  const serveOnce = (PORT: string) =>
    spawnSync(process.execPath, [cli, "serve"], { env: { PORT }, encoding: "utf8" });

  test("serves the app isolated, compressed and rightly cached", async () => {
    const server = spawn(process.execPath, [cli, "serve"], { env: { PORT: "0" } });
    onTestFinished(() => void server.kill());
    const [line] = await once(server.stdout, "data");
    const url = new URL(/http\S+/.exec(String(line))?.[0] ?? "");
    expect(url.hostname).toBe("127.0.0.1");

    const headersOf = async (file: string) => Object.fromEntries((await fetch(new URL(file, url))).headers);
    expect(await headersOf("/")).toMatchObject({
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
      "cache-control": "no-cache",
    });
    const wasm = readdirSync(path.join(root, "dist/app/assets")).find((file) => file.endsWith(".wasm"));
    expect(await headersOf(`assets/${wasm}`)).toMatchObject({
      "content-type": "application/wasm",
      "content-encoding": "gzip",
      "cache-control": expect.stringContaining("immutable"),
    });
    expect((await fetch(new URL("missing.js", url))).status).toBe(404);
    expect(serveOnce(url.port)).toMatchObject({ status: 1, stderr: expect.stringContaining("another PORT") });
  });

  test("refuses a PORT that is no number", () => {
    expect(serveOnce("web")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("PORT must be a number"),
    });
  });
});
