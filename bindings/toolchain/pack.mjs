import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { root } from "./shell.mjs";

/**
 * Packs what has been built, and returns the tarball's path.
 * @param {string} folder
 */
export function packBuilt(folder) {
  mkdirSync(folder, { recursive: true });
  const args = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
  return path.join(folder, execFileSync("npm", args, { cwd: root, encoding: "utf8" }).trim());
}
