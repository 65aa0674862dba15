import { existsSync } from "node:fs";
import path from "node:path";
import { cached, condaPackage, findOnPath } from "./cache.mjs";
import { isAtLeast, run, runPackage, ToolchainError, versionOf } from "./shell.mjs";

/**
 * @typedef {object} Tool
 * @property {(version: string) => boolean} accepts Whether a copy on the PATH will do.
 * @property {string} version The one to install otherwise.
 * @property {string} [condaName]
 */

/** @satisfies {Record<string, Tool>} */
const TOOLS = {
  cmake: { accepts: (version) => isAtLeast(version, "4.4"), version: "4.4" },
  ninja: { accepts: (version) => isAtLeast(version, "1.10"), version: "1.13" },
  // Each major version lays out code a little differently.
  "clang-format": { accepts: (version) => version.startsWith("22."), version: "22" },
  "clang-tidy": { accepts: (version) => isAtLeast(version, "22"), version: "22", condaName: "clang-tools" },
};

/**
 * The path of a tool: from the PATH, else installed from conda-forge, else from its Python wheel.
 * @param {keyof typeof TOOLS} name
 */
export async function findTool(name) {
  const { accepts, version, condaName = name } = /** @type {Tool} */ (TOOLS[name]);
  const onPath = findOnPath(name);
  if (onPath && accepts(versionOf(onPath))) return onPath;

  const advice = `Install ${name} ${version}, or micromamba, and put it on the PATH.`;
  const folder = findOnPath("micromamba")
    ? await condaPackage(condaName, version, advice)
    : await cached(`${name}-${version}`, advice, async (venv) => {
        await run("python3", ["-m", "venv", venv]);
        await run(path.join(venv, "bin/pip"), ["install", `${name}==${version}.*`]);
      });
  return path.join(folder, "bin", name);
}

export function requireNativeCompiler() {
  if (process.env.CXX || findOnPath("c++")) return;
  throw new ToolchainError(
    "This needs a C++23 compiler. Install GCC 16 or later, and put it on the PATH or name it in CXX.",
  );
}

export function findFuzzingCompiler() {
  const compiler = ["clang++", "clang++-22"]
    .map(findOnPath)
    .find((found) => found && isAtLeast(versionOf(found), "22"));
  if (compiler) return compiler;
  throw new ToolchainError(
    "Fuzzing needs clang++ 22 or later with libFuzzer. Debian has them as clang-22 and libclang-rt-22-dev.",
  );
}

/** CMake's options for finding GoogleTest. With none, it takes the system's or fetches it. */
export async function googleTestOptions() {
  const isInstalled = ["/usr", "/usr/local", "/opt/homebrew"].some((prefix) =>
    existsSync(`${prefix}/include/gtest`),
  );
  if (isInstalled || !findOnPath("micromamba")) return [];
  return [`-DGTest_ROOT=${await condaPackage("gtest", "1.18", "Install GoogleTest.")}`];
}

/** The path of MongoDB's server, for the game server's tests. */
export async function findMongod() {
  const onPath = findOnPath("mongod");
  if (onPath && isAtLeast(versionOf(onPath), "7.0")) return onPath;
  const advice = "Install MongoDB 7.0 or later, or micromamba, and put it on the PATH.";
  if (!findOnPath("micromamba")) throw new ToolchainError(`The game server's tests need MongoDB. ${advice}`);
  return path.join(await condaPackage("mongodb", "8.0", advice), "bin/mongod");
}

const BROWSERS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The path of the browser for the end-to-end tests. */
export async function findChromium() {
  const installed = process.env.JACKDAW_CHROMIUM || BROWSERS.map(findOnPath).find(Boolean);
  if (installed) return installed;

  try {
    // A bare Debian container lacks the system libraries that Playwright's download needs.
    if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release")) {
      await run("apt-get", ["update"]);
      await run("apt-get", ["install", "--yes", "chromium"], { env: { DEBIAN_FRONTEND: "noninteractive" } });
      return "/usr/bin/chromium";
    }
    await runPackage("playwright-core", ["install", "--no-shell", "chromium"]);
    const downloaded = (await import("playwright-core")).chromium.executablePath();
    if (versionOf(downloaded) === "") throw new ToolchainError("The downloaded one lacks system libraries.");
    return downloaded;
  } catch (error) {
    if (!(error instanceof ToolchainError)) throw error;
    throw new ToolchainError(
      `Could not install a browser. ${error.message}\nInstall Chromium or Chrome, or set JACKDAW_CHROMIUM to its path.`,
    );
  }
}
