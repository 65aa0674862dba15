import { globSync } from "node:fs";
import path from "node:path";
import { runClangTidy } from "./clang-tidy.mjs";
import { packBuilt } from "./pack.mjs";
import { root, run, runPackage } from "./shell.mjs";
import { findTool } from "./tools.mjs";

/**
 * The project's files that match, relative to the root.
 * @param {string} pattern
 */
function findFiles(pattern) {
  return globSync(pattern, { cwd: root, exclude: ["**/node_modules"] });
}

export async function lint() {
  const cpp = findFiles("{engine,bindings,tests/engine}/**/*.{cpp,h}");
  await run(await findTool("clang-format"), ["--dry-run", "--Werror", ...cpp]);
  await runPackage("prettier", ["--check", "--cache", "--log-level=warn", "."]);
  for (const project of findFiles("{bindings,web}/**/tsconfig*.json")) {
    // A project that emits only its public files still imports others, from outside its own root.
    await runPackage("tsc", ["--project", project, "--noEmit", "--incremental", "false", "--rootDir", root]);
  }
  await runPackage("eslint", ["--max-warnings=0", "."]);
  const tarball = packBuilt(path.join(root, "build/pack"));
  await runPackage("publint", ["run", tarball, "--strict"]);
  // Node.js can `require` an ES module, so there is no CommonJS build to check.
  await runPackage("attw", [tarball, "--profile", "esm-only"]);
  await runClangTidy(cpp.filter((file) => file.endsWith(".cpp")));
  console.log("Formatting, types and linters pass.");
}
