import path from "node:path";
import { bench } from "./bench.mjs";
import { buildBook } from "./book.mjs";
import { buildEverything, buildLibrary, buildNative, nativeTree } from "./compile.mjs";
import { fuzz } from "./fuzz.mjs";
import { lint } from "./lint.mjs";
import { sanitize } from "./sanitize.mjs";
import { buildServer, serverProgram } from "./server.mjs";
import { run, runInSpareTime, runPackage, ToolchainError } from "./shell.mjs";
import { findChromium, findMongod, requireNativeCompiler } from "./tools.mjs";
import { trainNetwork } from "./train.mjs";

async function start() {
  await buildEverything();
  await buildServer();
  await run(process.execPath, [serverProgram], { passSignals: true });
}

/** The linters also need the built package, the server's packages and GoogleTest's headers. */
async function buildAll() {
  requireNativeCompiler();
  await buildEverything();
  await buildServer();
  await buildNative();
}

async function test() {
  const env = { JACKDAW_CHROMIUM: await findChromium() };
  await findMongod();
  await buildAll();
  await run(path.join(nativeTree, "tests/engine/engine_tests"), ["--gtest_brief=1"]);
  // The browser tests spend much of their time waiting, which the linters can use.
  const linting = runInSpareTime(process.execPath, [path.join(import.meta.dirname, "run.mjs"), "lint:built"]);
  const [tested] = await Promise.allSettled([runPackage("vitest", ["run"], { env })]);
  const { succeeded, output } = await linting;
  process.stdout.write(output);
  if (tested.status === "rejected") throw tested.reason;
  if (!succeeded) throw new ToolchainError("The tests pass, but the linters do not.");
}

/** @type {Record<string, () => Promise<void>>} */
export const tasks = {
  start,
  test,
  build: buildEverything,
  // For `npm pack` and an install from a git URL.
  prepare: buildEverything,
  "build:lib": buildLibrary,
  "build:native": buildNative,
  async "build:server"() {
    await buildLibrary();
    await buildServer();
  },
  async lint() {
    await buildAll();
    await lint();
  },
  "lint:built": lint,
  book: buildBook,
  fuzz,
  sanitize,
  train: trainNetwork,
  bench,
};
