import { loadRules, parse } from "../rules/module.js";
import { asBytes, MAX_FILE_BYTES, mustBe } from "./arguments.js";
import type { PgnBatch, PgnGame, ReadPgnOptions } from "./types.js";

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

/** Like {@link readPgn}, a few hundred games at a time. It gives the event loop turns, so a worker hears a cancel. */
export async function* readPgnBatches(
  input: string | Uint8Array,
  { signal }: ReadPgnOptions = {},
): AsyncGenerator<PgnBatch, void> {
  const utf8 = toUtf8(input);
  const file = new (await loadRules()).PgnFile(utf8);
  const decoder = new TextDecoder();
  let count = 0;
  try {
    for (let batch = parse(file.readBatch()); batch.length > 0; batch = parse(file.readBatch())) {
      signal?.throwIfAborted();
      count += batch.length;
      if (count > MAX_GAMES) throw new RangeError(`The PGN is over the limit of ${MAX_GAMES} games`);
      const games = batch.map(({ start, end, ...game }) => ({
        ...game,
        pgn: decoder.decode(utf8.subarray(start, end)),
      }));
      yield { games, progress: (batch.at(-1)?.end ?? 0) / utf8.length };
    }
  } finally {
    file.delete();
  }
}

/** Reads every game of a PGN file and checks each move. A broken game has an `error`, and the others still load. */
export async function readPgn(input: string | Uint8Array, options?: ReadPgnOptions): Promise<PgnGame[]> {
  const games: PgnGame[] = [];
  for await (const batch of readPgnBatches(input, options)) games.push(...batch.games);
  return games;
}
