// https://lichess.org/api: "Export games of a user" and "Export one game".
import type { Color } from "jackdaw-chess";
import * as v from "valibot";
import { importText } from "../text";
import { parseReply, request } from "./http";

const HOST = "https://lichess.org";
/** A player's own link has four more characters after the game's eight. */
const GAME_LINK =
  /(?:^|\s)(?:https?:\/\/)?(?:www\.)?lichess\.org\/([a-z\d]{8})(?:[a-z\d]{4})?(?:\/(white|black))?\/?(?:[?#]\S*)?$/i;

export function parseLichessLink(text: string): { id: string; side: Color | undefined } | null {
  // A PGN that only mentions a link has more than one line, or a bracket.
  const [, id, side] = (/[\n[{]/.test(text.trim()) ? null : GAME_LINK.exec(text.trim())) ?? [];
  return id ? { id, side: side?.toLowerCase() as Color | undefined } : null;
}

export async function fetchLichessGame(id: string, signal: AbortSignal): Promise<string> {
  const options = { accept: "application/x-chess-pgn", missing: importText.noSuchGame, signal };
  return (await request("lichess", `${HOST}/game/export/${id}?clocks=true&evals=false`, options)).text();
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

/** A player's latest games as PGN, newest first. They come as one stream, a game to a line. */
export async function* lichessGames(name: string, max: number, signal: AbortSignal): AsyncGenerator<string> {
  const url = `${HOST}/api/games/user/${name}?max=${max}&pgnInJson=true&clocks=true&evals=false`;
  const missing = importText.noSuchPlayer("lichess", name);
  const response = await request("lichess", url, { accept: "application/x-ndjson", missing, signal });
  for await (const line of linesOf(response)) {
    if (line.trim()) yield parseReply("lichess", v.object({ pgn: v.string() }), line).pgn;
  }
}
