import { loadRules, parse } from "../rules/module.js";
import { asBytes, MAX_FILE_BYTES, mustBe } from "./arguments.js";
import type { PgnGame } from "./types.js";

const MAX_GAMES = 1_000_000;

/** Files are UTF-8 today, but the standard says Latin-1. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

function toUtf8(input: string | Uint8Array): Uint8Array {
  const content = typeof input === "string" ? input : asBytes(input);
  if (content === null) throw new TypeError(mustBe("The PGN", "a string or a Uint8Array", input));
  if (content.length > MAX_FILE_BYTES)
    throw new RangeError(`The PGN is over the limit of ${MAX_FILE_BYTES} bytes`);
  return new TextEncoder().encode(typeof content === "string" ? content : decode(content));
}

/** Reads every game of a PGN file and checks each move. A broken game has an `error`, and the others still load. */
export async function readPgn(input: string | Uint8Array): Promise<PgnGame[]> {
  const utf8 = toUtf8(input);
  const file = new (await loadRules()).PgnFile(utf8);
  const decoder = new TextDecoder();
  const games: PgnGame[] = [];
  try {
    for (let batch = parse(file.readBatch()); batch.length > 0; batch = parse(file.readBatch())) {
      for (const { tags, plies, finalFen, start, end, error } of batch) {
        const game: PgnGame = { tags, plies, finalFen, pgn: decoder.decode(utf8.subarray(start, end)) };
        if (error) game.error = error;
        games.push(game);
      }
      if (games.length > MAX_GAMES) throw new RangeError(`The PGN is over the limit of ${MAX_GAMES} games`);
    }
  } finally {
    file.delete();
  }
  return games;
}
