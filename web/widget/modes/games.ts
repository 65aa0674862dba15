import { readPgn } from "jackdaw-chess";
import type { PgnGame } from "jackdaw-chess";
import type { Options } from "../options";
import { text } from "../panel/text";

async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(src, { signal }).catch((cause: unknown) => {
    throw new Error(text.errors.unreachable(src), { cause });
  });
  if (!response.ok) throw new Error(text.errors.refused(src, response.status));
  return new Uint8Array(await response.arrayBuffer());
}

/** The games that the author has given; none for a board that starts from a position. */
export async function readGames({ pgn, src }: Options, signal: AbortSignal): Promise<PgnGame[]> {
  const source = pgn ?? (src && (await download(src, signal)));
  if (!source) return [];
  const games = await readPgn(source, { signal });
  if (games.length === 0) throw new Error(text.errors.noGames);
  return games;
}
