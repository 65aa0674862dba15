/** The files that the library reads at run time, by their paths under dist/lib. */
export type AssetPath =
  | "wasm/rules.wasm"
  | "wasm/arcane.wasm"
  | "assets/book.bin"
  | "assets/opening-names.bin"
  | `assets/jackdaw-${1 | 2}.nnue`
  | `wasm/${"search" | "arcane"}-${"single" | "threads"}.${"wasm" | "worker.js"}`;

/** The network comes in halves, since webpack warns of any file over 244 KB. */
export const NETWORK_PARTS = ["assets/jackdaw-1.nnue", "assets/jackdaw-2.nnue"] as const;

let baseUrl: string | null = null;

/**
 * Says where a copy of the package's `dist/lib/` is served, of which `wasm/` and `assets/` are needed. By default
 * those files are found beside the library, or where a bundler has put them; `null` restores that. Call it before
 * anything else. Node.js always reads the package's own files.
 */
export function setAssetBase(url: string | URL | null): void {
  if (url !== null && typeof url !== "string" && !(url instanceof URL)) {
    throw new TypeError("The base of the assets must be a URL, a string or null");
  }
  baseUrl = url === null ? null : String(url).replace(/\/?$/, "/");
}

/** Where {@link setAssetBase} has put a file, if it has been called. */
export function movedAsset(path: AssetPath): string | null {
  return baseUrl && baseUrl + path;
}
