// https://www.chess.com/news/view/published-data-api: monthly archives, asked for one at a time.
import * as v from "valibot";
import { importText } from "../text";
import { parseReply, request } from "./http";

const archivesSchema = v.object({ archives: v.array(v.pipe(v.string(), v.regex(/\/\d{4}\/\d\d$/))) });
/** Some variants come without a PGN. */
const monthSchema = v.object({
  games: v.array(v.object({ pgn: v.optional(v.string()), end_time: v.optional(v.number(), 0) })),
});

/** A player's latest games as PGN, newest first. */
export async function* chesscomGames(name: string, max: number, signal: AbortSignal): AsyncGenerator<string> {
  const options = { accept: "application/json", missing: importText.noSuchPlayer("chesscom", name), signal };
  const get = async <Schema extends v.GenericSchema>(path: string, schema: Schema) => {
    const url = `https://api.chess.com/pub/player/${name.toLowerCase()}/games/${path}`;
    return parseReply("chesscom", schema, await (await request("chesscom", url, options)).text());
  };
  // Only the month is taken from each address, so no reply can send the app elsewhere.
  const months = (await get("archives", archivesSchema)).archives.map((url) => url.slice(-"2000/01".length));
  let left = max;
  for (const month of months.sort().reverse()) {
    const { games } = await get(month, monthSchema);
    const pgns = games.sort((a, b) => b.end_time - a.end_time).flatMap(({ pgn }) => pgn ?? []);
    yield* pgns.slice(0, left);
    left -= pgns.length;
    if (left <= 0) return;
  }
}
