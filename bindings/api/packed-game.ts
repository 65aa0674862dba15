// A game as text for a link: the format's version, then its PGN, deflated and in base64url.
import { checkText } from "./arguments.js";

const VERSION = "1";
/** The reader's limit on one game. */
const MAX_GAME_BYTES = 8 * 2 ** 20;

function sizeLimit(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_GAME_BYTES) throw new RangeError("The game has more than 8 MB of text");
      output.enqueue(chunk);
    },
  });
}

/** A PGN, annotations and all, as compact text that needs no escaping in a URL. */
export async function packGame(pgn: string): Promise<string> {
  const text = new Blob([checkText("The PGN", pgn, MAX_GAME_BYTES)]).stream();
  const deflated = await new Response(text.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The PGN that {@link packGame} was given. Rejects with a `RangeError` if the text is damaged. */
export async function unpackGame(packed: string): Promise<string> {
  if (!checkText("The packed game", packed, MAX_GAME_BYTES).startsWith(VERSION)) {
    throw new RangeError("The text is not a packed game, or comes from a newer version of Jackdaw");
  }
  try {
    const binary = atob(packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
    const text = deflated.pipeThrough(new DecompressionStream("deflate")).pipeThrough(sizeLimit());
    return await new Response(text).text();
  } catch (cause) {
    throw new RangeError("The packed game is cut short, damaged or over the limit of 8 MB", { cause });
  }
}
