import path from "node:path";
import { bench } from "./bench.mjs";
import { buildBook } from "./book.mjs";
import { buildEverything, buildLibrary, buildNative, nativeTree } from "./compile.mjs";
import { fuzz } from "./fuzz.mjs";
import { lint } from "./lint.mjs";
import { buildServer, serverProgram } from "./server.mjs";
import { run, runPackage } from "./shell.mjs";
import { findChromium, findMongod } from "./tools.mjs";
import { trainNetwork } from "./train.mjs";

async function start() {
  await buildEverything();
  await buildServer();
  await run(process.execPath, [serverProgram], { passSignals: true });
}

async function test() {
  const env = { JACKDAW_CHROMIUM: await findChromium() };
  await findMongod();
  await buildEverything();
  await buildServer();
  await buildNative();
  await run(path.join(nativeTree, "tests/engine/engine_tests"), ["--gtest_brief=1"]);
  await runPackage("vitest", ["run"], { env });
  await lint();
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
  // The linters need the built package, the server's packages and GoogleTest's headers.
  async lint() {
    await buildEverything();
    await buildServer();
    await buildNative();
    await lint();
  },
  book: buildBook,
  fuzz,
  train: trainNetwork,
  bench,
};
