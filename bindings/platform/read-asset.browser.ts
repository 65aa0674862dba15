import { movedAsset, type AssetPath } from "./assets.js";
import { fetchBytes } from "./fetch-bytes.js";

// Bundlers find and copy a file only where its URL is spelt out like this.
const BUNDLED: Record<AssetPath, () => URL> = {
  "wasm/rules.wasm": () => new URL("../wasm/rules.wasm", import.meta.url),
  "wasm/arcane.wasm": () => new URL("../wasm/arcane.wasm", import.meta.url),
  "assets/book.bin": () => new URL("../assets/book.bin", import.meta.url),
  "assets/opening-names.bin": () => new URL("../assets/opening-names.bin", import.meta.url),
  "assets/jackdaw-1.nnue": () => new URL("../assets/jackdaw-1.nnue", import.meta.url),
  "assets/jackdaw-2.nnue": () => new URL("../assets/jackdaw-2.nnue", import.meta.url),
  "wasm/search-single.wasm": () => new URL("../wasm/search-single.wasm", import.meta.url),
  "wasm/search-single.worker.js": () => new URL("../wasm/search-single.worker.js", import.meta.url),
  "wasm/search-threads.wasm": () => new URL("../wasm/search-threads.wasm", import.meta.url),
  "wasm/search-threads.worker.js": () => new URL("../wasm/search-threads.worker.js", import.meta.url),
  "wasm/arcane-single.wasm": () => new URL("../wasm/arcane-single.wasm", import.meta.url),
  "wasm/arcane-single.worker.js": () => new URL("../wasm/arcane-single.worker.js", import.meta.url),
  "wasm/arcane-threads.wasm": () => new URL("../wasm/arcane-threads.wasm", import.meta.url),
  "wasm/arcane-threads.worker.js": () => new URL("../wasm/arcane-threads.worker.js", import.meta.url),
};

/** Absolute, so that a worker can use it too. */
export function assetUrl(path: AssetPath): string {
  return new URL(movedAsset(path) ?? BUNDLED[path]().href, location.href).href;
}

/** The bytes of a file of this package. Import it as `#read-asset`, which picks the platform. */
export function readAsset(path: AssetPath): Promise<Uint8Array<ArrayBuffer>> {
  return fetchBytes(assetUrl(path));
}
