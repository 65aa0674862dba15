import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { cacheFolder } from "./cache.mjs";
import { nativeTree } from "./compile.mjs";
import { findEmscripten } from "./emscripten.mjs";
import { root, ToolchainError, versionOf } from "./shell.mjs";
import { findTool } from "./tools.mjs";

const INCLUDE_FOLDERS = ["engine", "bindings", "tests/engine"].map((folder) => path.join(root, folder));
// Its files are named by content, so every clone can share them.
const passedFolder = path.resolve(cacheFolder, "clang-tidy-passed");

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

/** All the code is checked as WebAssembly, against Emscripten's C++ library, so every machine finds the same. */
async function compilerFlags() {
  const { env, folder } = await findEmscripten();
  /** @type {(program: string, question: string) => string} */
  const ask = (program, question) =>
    execFileSync(path.join(folder, program), [question], {
      env: { ...process.env, ...env },
      encoding: "utf8",
    }).trim();
  const googleTest = readFileSync(path.join(nativeTree, "googletest-includes.txt"), "utf8").split(";");
  return [
    "-std=c++23",
    "--target=wasm32-unknown-emscripten",
    "-msimd128",
    `--sysroot=${path.join(ask("em-config", "CACHE"), "sysroot")}`,
    "-Xclang",
    "-iwithsysroot/include/compat",
    // conda-forge's clang-tidy comes without the compiler's own headers, such as the SIMD intrinsics.
    `-idirafter${path.join(ask("emcc", "-print-resource-dir"), "include")}`,
    '-DJACKDAW_PUBLIC_DIR=""',
    '-DJACKDAW_VERSION=""',
    ...INCLUDE_FOLDERS.map((include) => `-I${include}`),
    ...googleTest.filter(Boolean).map((include) => `-idirafter${include}`),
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
    ...flags.map((flag) => flag.replace(root, "")),
  ].join("\n");
  mkdirSync(passedFolder, { recursive: true });

  /** @param {string} source */
  function check(source) {
    const hash = createHash("sha256").update(settings).update(source);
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
