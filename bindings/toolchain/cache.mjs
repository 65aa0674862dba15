import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import which from "which";
import { withLock } from "./lock.mjs";
import { run, ToolchainError } from "./shell.mjs";

export const cacheFolder =
  process.env.JACKDAW_CACHE ||
  path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "jackdaw");

/** @param {string} program */
export function findOnPath(program) {
  return which.sync(program, { nothrow: true });
}

/**
 * The cache's folder `name`, which `install` fills the first time.
 * A marker is written last, so an interrupted installation starts afresh.
 * @param {string} name
 * @param {string} advice What the user can do if the installation fails.
 * @param {(folder: string) => Promise<void>} install
 */
export async function cached(name, advice, install) {
  const folder = path.resolve(cacheFolder, name);
  const marker = path.join(folder, ".installed");
  await withLock(folder, async () => {
    if (existsSync(marker)) return;
    console.log(`Installing ${name} into ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    try {
      await install(folder);
    } catch (error) {
      if (!(error instanceof ToolchainError)) throw error;
      throw new ToolchainError(`Could not install ${name}. ${error.message}\n${advice}`);
    }
    writeFileSync(marker, "");
  });
  return folder;
}

/**
 * A cache folder that holds one package from conda-forge.
 * @param {string} name
 * @param {string} version
 * @param {string} advice
 */
export function condaPackage(name, version, advice) {
  return cached(`${name}-${version}`, advice, (folder) =>
    run("micromamba", [
      "create",
      "--yes",
      "--quiet",
      "-p",
      folder,
      "-c",
      "conda-forge",
      `${name}=${version}`,
    ]),
  );
}
