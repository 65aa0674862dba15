import { loadOpeningNames, loadRules, parse } from "../rules/module.js";
import { asBytes, checkBoolean, checkObject, MAX_FILE_BYTES, mustBe, overFileLimit } from "./arguments.js";
import { decodeText } from "./decode-text.js";
import type { PgnBatch, PgnGame, ReadPgnOptions } from "./types.js";

const MAX_GAMES = 1_000_000;
const LONGEST_TURN_MS = 30;

/** A timer would be held back for a second or more in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function toText(input: string | Uint8Array): string {
  const content = typeof input === "string" ? input : asBytes(input);
  if (content === null) throw new TypeError(mustBe("The PGN", "a string or a Uint8Array", input));
  if (content.length > MAX_FILE_BYTES) throw new RangeError(overFileLimit("The PGN"));
  return typeof content === "string" ? content : decodeText(content);
}

/** Like {@link readPgn}, a few hundred games at a time. It gives the event loop turns, so a worker hears a cancel. */
export async function* readPgnBatches(
  input: string | Uint8Array,
  options: ReadPgnOptions = {},
): AsyncGenerator<PgnBatch, void> {
  const { openings = false, signal } = checkObject("The options", options);
  const text = toText(input);
  const names = checkBoolean("openings", openings) ? await loadOpeningNames() : null;
  const file = new (await loadRules()).PgnFile(text);
  let room = MAX_GAMES;
  let offset = 0;
  let counted = false;
  let turnStart = performance.now();
  try {
    for (;;) {
      signal?.throwIfAborted();
      const batch = parse(file.readBatch(names));
      const end = batch.at(-1)?.pgn[1];
      if (end === undefined) return;

      // Counting is a pass of its own, so it is done only where games as short as these would break the limit.
      room -= batch.length;
      if (!counted && ((text.length - end) * batch.length) / (end - offset) > room) {
        counted = true;
        if (file.countRemaining(room + 1) > room) room = -1;
      }
      if (room < 0) throw new RangeError(`The PGN is over the limit of ${MAX_GAMES} games`);
      offset = end;

      const games = batch.map((game) => ({ ...game, pgn: text.slice(...game.pgn) }));
      yield { games, progress: end / text.length };
      if (performance.now() - turnStart > LONGEST_TURN_MS) {
        await nextTask();
        turnStart = performance.now();
      }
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
