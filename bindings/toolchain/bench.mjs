import { existsSync } from "node:fs";
import path from "node:path";
import { buildEverything } from "./compile.mjs";
import { root, run } from "./shell.mjs";
import { findChromium } from "./tools.mjs";

/** Installs the peers, which are too large for every clone to fetch, and runs the benchmarks. */
export async function bench() {
  const cwd = path.join(root, "tests/bench");
  if (!existsSync(path.join(cwd, "node_modules/.package-lock.json"))) {
    await run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { cwd });
  }
  const env = { JACKDAW_CHROMIUM: await findChromium() };
  await buildEverything();
  await run(process.execPath, ["run.mjs", ...process.argv.slice(3)], { cwd, env });
}
