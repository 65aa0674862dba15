import path from "node:path";
import { buildTests } from "./compile.mjs";
import { root, run, ToolchainError } from "./shell.mjs";

/** @type {Record<string, { sanitizers: string, tests: string }>} */
const RUNS = {
  address: { sanitizers: "address,undefined", tests: "*" },
  // It makes a search many times slower, and has nothing to find where there is one thread.
  thread: { sanitizers: "thread", tests: "Uci.*:*Thread*" },
};

/** Runs GoogleTest and the engine's bench under the sanitizers that the arguments name, or under all. */
export async function sanitize() {
  const names = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(RUNS);
  for (const name of names) {
    const chosen = RUNS[name];
    if (!chosen) throw new ToolchainError(`Name ${Object.keys(RUNS).join(" or ")}, not "${name}".`);
    const tree = path.join(root, `build/sanitize-${name}`);
    await buildTests(tree, [`-DJACKDAW_SANITIZE=${chosen.sanitizers}`], ["engine_tests", "jackdaw-uci"]);
    await run(path.join(tree, "tests/engine/engine_tests"), [
      "--gtest_brief=1",
      `--gtest_filter=${chosen.tests}`,
    ]);
    await run(path.join(tree, "engine/tools/jackdaw-uci"), ["bench"]);
  }
  console.log("The sanitizers found nothing.");
}
