import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { bundleLibrary } from "./bundle.mjs";
import { findEmscripten } from "./emscripten.mjs";
import { withLock } from "./lock.mjs";
import { buildOpeningNames } from "./opening-names.mjs";
import { library, root, run, runPackage } from "./shell.mjs";
import { findTool, googleTestOptions, requireNativeCompiler } from "./tools.mjs";

export const nativeTree = path.join(root, "build/native");

/**
 * Builds a CMake tree. It is configured only when its options change; Ninja sees to every other change.
 * @param {string} tree
 * @param {string[]} options
 * @param {{ targets?: string[], env?: NodeJS.ProcessEnv }} [settings]
 */
export async function buildTree(tree, options, { targets = ["all"], env = {} } = {}) {
  const cmake = await findTool("cmake");
  const configure = [
    "-S",
    root,
    "-B",
    tree,
    "-GNinja",
    "-DCMAKE_UNITY_BUILD=ON",
    `-DCMAKE_MAKE_PROGRAM=${await findTool("ninja")}`,
    ...options,
  ];
  const stamp = path.join(tree, "configured-with.txt");
  const command = [cmake, ...configure].join("\n");
  await withLock(tree, async () => {
    if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== command) {
      rmSync(tree, { recursive: true, force: true });
      await run(cmake, [...configure, "--log-level=WARNING"], { env });
      writeFileSync(stamp, command);
    }
    await run(cmake, ["--build", tree, "--parallel", `${availableParallelism()}`, "--target", ...targets], {
      env,
    });
  });
}

/**
 * Builds a native tree that has the GoogleTest suite.
 * @param {string} tree
 * @param {string[]} options
 * @param {string[]} targets
 */
export async function buildTests(tree, options, targets) {
  requireNativeCompiler();
  await buildTree(tree, ["-DJACKDAW_TESTS=ON", ...options, ...(await googleTestOptions())], { targets });
}

/** @param {string} [target] */
export function buildNative(target = "all") {
  return buildTests(nativeTree, [], [target]);
}

async function buildWebAssembly() {
  const { folder, env } = await findEmscripten();
  const toolchain = `-DCMAKE_TOOLCHAIN_FILE=${folder}/cmake/Modules/Platform/Emscripten.cmake`;
  const modules = { targets: ["bindings/all"], env };
  await buildTree(path.join(root, "build/wasm"), [toolchain], modules);
  await buildTree(path.join(root, "build/wasm-threads"), [toolchain, "-DJACKDAW_THREADS=ON"], modules);
}

/** bindings/platform/assets.ts says why the network is halved. */
function copyAssets() {
  cpSync(path.join(root, "public/book.bin"), path.join(library, "assets/book.bin"));
  const network = readFileSync(path.join(root, "public/jackdaw.nnue"));
  const half = network.length >> 1;
  writeFileSync(path.join(library, "assets/jackdaw-1.nnue"), network.subarray(0, half));
  writeFileSync(path.join(library, "assets/jackdaw-2.nnue"), network.subarray(half));
}

export async function buildLibrary() {
  await buildWebAssembly();
  await withLock(path.join(root, "build/lib"), async () => {
    // Types are checked by the lint task, so that a build stays quick.
    await runPackage("tsc", ["--project", "bindings", "--noCheck"]);
    chmodSync(path.join(library, "cli/main.js"), 0o755);
    copyAssets();
    await buildOpeningNames();
    await bundleLibrary();
  });
}

export async function buildWidget() {
  await withLock(path.join(root, "build/widget"), async () => {
    for (const mode of ["page", "element", "react"]) {
      await runPackage("vite", ["build", "--config", "web/widget/vite.config.ts", "--mode", mode]);
    }
    // Only the public files, and not all that they import.
    await runPackage("tsc", [
      "--project",
      "web/widget/tsconfig.declarations.json",
      "--noCheck",
      "--noResolve",
    ]);
  });
}

export async function buildEverything() {
  await buildLibrary();
  await buildWidget();
  await withLock(path.join(root, "build/app"), async () => {
    await runPackage("vite", ["build", "--config", "web/app/vite.config.ts"]);
    // Assets are named by their content, so the two share one engine, which the service worker has cached.
    cpSync(path.join(root, "dist/widget"), path.join(root, "dist/app"), { recursive: true });
  });
}
