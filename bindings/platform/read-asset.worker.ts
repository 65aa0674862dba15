// `#read-asset` in a browser's search worker, which cannot know where a bundler has put the files. The page tells it.
import type { AssetPath } from "./assets.js";
import { fetchBytes } from "./fetch-bytes.js";

export type AssetUrls = Partial<Record<AssetPath, string>>;

export const assetUrls: AssetUrls = {};

export function readAsset(path: AssetPath): Promise<Uint8Array<ArrayBuffer>> {
  return fetchBytes(assetUrls[path] ?? path);
}
