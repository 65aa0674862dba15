// Runs before the npm packages are installed, so it imports none.
import { execFile, spawn, spawnSync } from "node:child_process";
import { statSync, utimesSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "../..");
export const library = path.join(root, "dist/lib");

/** A failure that the user can mend from its message alone, shown without a stack trace. */
export class ToolchainError extends Error {}

/** @typedef {{ env?: NodeJS.ProcessEnv, cwd?: string, passSignals?: boolean }} RunOptions */

/**
 * Runs a program on the user's terminal, and rejects if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, { env, cwd = root, passSignals = false } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: "inherit" })
      .on("error", (error) => reject(new ToolchainError(`Could not run ${program}: ${error.message}`)))
      .on("exit", (code, signal) => {
        if (code === 0) resolve();
        else reject(new ToolchainError(`${path.basename(program)} failed (${signal ?? `status ${code}`}).`));
      });
    if (passSignals)
      for (const name of ["SIGINT", "SIGTERM"]) process.on(name, (signal) => child.kill(signal));
  });
}

/**
 * Like {@link run}, in the time that other programs leave over. Its output is held back until it ends.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<{ succeeded: boolean, output: string }>}
 */
export function runInSpareTime(program, args) {
  return new Promise((resolve) => {
    execFile(
      "nice",
      ["-n", "19", program, ...args],
      { cwd: root, maxBuffer: Infinity },
      (error, stdout, stderr) => resolve({ succeeded: !error, output: stdout + stderr }),
    );
  });
}

/**
 * Installs the packages of the project in `folder`, if its lock file is newer than they are.
 * @param {string} folder
 */
export async function installPackages(folder) {
  const installed = path.join(folder, "node_modules/.package-lock.json");
  const installedAt = statSync(installed, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (installedAt >= statSync(path.join(folder, "package-lock.json")).mtimeMs) return;
  await run("npm", ["install", "--include=dev", "--no-audit", "--no-fund"], { cwd: folder });
  utimesSync(installed, new Date(), new Date());
}

/**
 * Runs the command of an installed npm package.
 * @param {string} name
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runPackage(name, args, options) {
  return run(path.join(root, "node_modules/.bin", name), args, options);
}

/**
 * The first dotted number that `program --version` prints; `""` if it does not run.
 * @param {string} program
 */
export function versionOf(program) {
  const { stdout } = spawnSync(program, ["--version"], { encoding: "utf8" });
  return /\d+(\.\d+)+/.exec(String(stdout))?.[0] ?? "";
}

/**
 * @param {string} version
 * @param {string} minimum
 */
export function isAtLeast(version, minimum) {
  return version.localeCompare(minimum, "en", { numeric: true }) >= 0;
}
