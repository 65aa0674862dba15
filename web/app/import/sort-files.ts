import { decodeText } from "jackdaw-chess";
import { isGzip } from "../backup/file";
import { isArcaneText } from "../game/setup";

/** The library's limit on a FEN, and enough of any text to tell what it is. */
export const HEAD_BYTES = 4096;

export const readText = async (file: Blob) => decodeText(new Uint8Array(await file.arrayBuffer()));

async function kindOf(file: File) {
  if (await isGzip(file)) return "backups";
  return isArcaneText(await readText(file.slice(0, HEAD_BYTES))) ? "arcane" : "chess";
}

/** By their contents, since phones give files any name and type. */
export async function sortFiles(files: File[]) {
  const sorted = { backups: [] as File[], arcane: [] as File[], chess: [] as File[] };
  for (const file of files) sorted[await kindOf(file)].push(file);
  return sorted;
}
