import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { findEmscripten } from "./emscripten.mjs";
import { root, ToolchainError, versionOf } from "./shell.mjs";
import { findTool } from "./tools.mjs";

const INCLUDE_FOLDERS = ["engine", "bindings", "tests/engine"].map((folder) => path.join(root, folder));
const passedFolder = path.join(root, "build/clang-tidy");

/**
 * A file and every header of the project that it reaches.
 * @param {string} source
 */
function withHeaders(source) {
  const files = new Set([path.join(root, source)]);
  for (const file of files) {
    for (const [, name = ""] of readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm)) {
      const header = [path.dirname(file), ...INCLUDE_FOLDERS]
        .map((folder) => path.join(folder, name))
        .find(existsSync);
      if (header) files.add(header);
    }
  }
  return [...files];
}

/**
 * The embind glue is checked as native code against Emscripten's headers,
 * since Emscripten's own C++ library needs a newer Clang than most systems have.
 */
async function compilerFlags() {
  const { folder } = await findEmscripten();
  return [
    "-std=c++20",
    '-DJACKDAW_PUBLIC_DIR=""',
    '-DJACKDAW_VERSION=""',
    ...INCLUDE_FOLDERS.map((include) => `-I${include}`),
    `-idirafter${path.join(folder, "system/include")}`,
    `-idirafter${path.join(root, "build/native/_deps/googletest-src/googletest/include")}`,
  ];
}

/**
 * Checks the sources that have not yet passed with their present content.
 * @param {string[]} sources
 */
export async function runClangTidy(sources) {
  const clangTidy = await findTool("clang-tidy");
  const flags = await compilerFlags();
  const settings = [
    versionOf(clangTidy),
    readFileSync(path.join(root, ".clang-tidy"), "utf8"),
    ...flags,
  ].join("\n");
  mkdirSync(passedFolder, { recursive: true });

  /** @param {string} source */
  function check(source) {
    const hash = createHash("sha256").update(settings);
    for (const file of withHeaders(source)) hash.update(readFileSync(file));
    const passed = path.join(passedFolder, hash.digest("hex"));
    if (existsSync(passed)) return Promise.resolve(true);

    console.log(`clang-tidy ${source}`);
    return new Promise((resolve) => {
      execFile(clangTidy, ["--quiet", source, "--", ...flags], { cwd: root }, (error, stdout) => {
        if (error) console.error(stdout || error.message);
        else writeFileSync(passed, "");
        resolve(!error);
      });
    });
  }

  const queue = sources.values();
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (const source of queue) if (!(await check(source))) failed.push(source);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new ToolchainError(`clang-tidy found faults in ${failed.join(", ")}.`);
}
