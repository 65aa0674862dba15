import { readAsset } from "#read-asset";

export function readNetwork(): Promise<Uint8Array> {
  return readAsset(new URL("../assets/jackdaw.nnue", import.meta.url));
}
