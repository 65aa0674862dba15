import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AssetPath } from "./assets.js";

/** Not by `new URL`, which a bundler for a server would turn into the address of a web page's asset. */
export function assetFile(path: AssetPath | "search/worker.node.js"): string {
  return join(dirname(fileURLToPath(import.meta.url)), "..", path);
}

/** The bytes of a file of this package. Import it as `#read-asset`, which picks the platform. */
export function readAsset(path: AssetPath): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(assetFile(path));
}
