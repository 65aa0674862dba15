import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import path from "node:path";
import { cached, condaPackage, findOnPath } from "./cache.mjs";
import { isAtLeast, run, versionOf } from "./shell.mjs";

const VERSION = "4.0.9";
// conda-forge pairs this Emscripten with a Binaryen that is too old to link with optimisation.
const BINARYEN_VERSION = "121";
const ADVICE = `Install Emscripten ${VERSION} or later (https://emscripten.org), or micromamba, and put it on the PATH.`;

/**
 * @typedef {object} Emscripten
 * @property {string} folder Where emcc and its headers are.
 * @property {NodeJS.ProcessEnv} env For the compiler alone: its PATH may hold another Node.js.
 */

/** @returns {Promise<Emscripten>} */
async function fromCondaForge() {
  const prefix = await condaPackage("emscripten", VERSION, ADVICE);
  const binaryen = await condaPackage("binaryen", BINARYEN_VERSION, ADVICE);
  return {
    folder: path.dirname(realpathSync(path.join(prefix, "bin/emcc"))),
    env: { PATH: `${prefix}/bin${path.delimiter}${process.env.PATH}`, EM_BINARYEN_ROOT: binaryen },
  };
}

/** @returns {Promise<Emscripten>} */
async function fromEmsdk() {
  const emsdk = await cached(`emsdk-${VERSION}`, ADVICE, async (folder) => {
    const repository = "https://github.com/emscripten-core/emsdk.git";
    await run("git", ["clone", "--depth=1", `--branch=${VERSION}`, repository, folder]);
    await run(path.join(folder, "emsdk"), ["install", VERSION]);
    await run(path.join(folder, "emsdk"), ["activate", VERSION]);
  });
  return {
    folder: path.join(emsdk, "upstream/emscripten"),
    env: { EM_CONFIG: path.join(emsdk, ".emscripten") },
  };
}

/** @returns {Promise<Emscripten>} */
export async function findEmscripten() {
  if (findOnPath("emcc") && isAtLeast(versionOf("emcc"), VERSION)) {
    // A package manager's emcc may be a wrapper script, far from the rest.
    return { folder: execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim(), env: {} };
  }
  return findOnPath("micromamba") ? fromCondaForge() : fromEmsdk();
}
