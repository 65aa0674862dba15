import { readFile } from "node:fs/promises";

/** The bytes of a file of this package. Import it as `#read-asset`, which picks the platform. */
export function readAsset(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(url);
}
