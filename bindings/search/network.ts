import { readAsset } from "#read-asset";
import { NETWORK_PARTS } from "../platform/assets.js";

export async function readNetwork(): Promise<Uint8Array> {
  const parts = await Promise.all(NETWORK_PARTS.map(readAsset));
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
