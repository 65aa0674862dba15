import { afterEach, expect, test, vi } from "vitest";
import { chesscomGames } from "../../web/app/import/services/chesscom";
import { lichessGames, parseLichessLink } from "../../web/app/import/services/lichess";

const { signal } = new AbortController();

/** Stands in for the network, and returns the addresses asked for. */
function mockFetch(answer: (url: string) => Response): string[] {
  const asked: string[] = [];
  vi.stubGlobal("fetch", async (url: string) => asked.push(url) && answer(url));
  return asked;
}

async function collect(games: AsyncIterable<string>): Promise<string[]> {
  const all = [];
  for await (const game of games) all.push(game);
  return all;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("lichess's stream is read across chunks that end anywhere", async () => {
  const bytes = new TextEncoder().encode('{"pgn":"é"}\n\n{"pgn":"b"}');
  const body = new ReadableStream({
    start(stream) {
      for (const byte of bytes) stream.enqueue(Uint8Array.of(byte));
      stream.close();
    },
  });
  const asked = mockFetch(() => new Response(body));
  expect(await collect(lichessGames("ben", 20, signal))).toEqual(["é", "b"]);
  expect(asked).toEqual([expect.stringContaining("/api/games/user/ben?max=20&pgnInJson=true")]);
});

test("chess.com's months are read from the latest, and only as far as needed", async () => {
  const archives = ["2023/11", "2023/12", "2024/01"].map((month) => `https://example.org/games/${month}`);
  const asked = mockFetch((url) => {
    const games = [
      { pgn: `early ${url.slice(-2)}`, end_time: 1 },
      { pgn: `late ${url.slice(-2)}`, end_time: 2 },
      {},
    ];
    return Response.json(url.endsWith("archives") ? { archives } : { games });
  });
  expect(await collect(chesscomGames("Ben", 3, signal))).toEqual(["late 01", "early 01", "late 12"]);
  expect(asked).toEqual(
    ["archives", "2024/01", "2023/12"].map((path) => `https://api.chess.com/pub/player/ben/games/${path}`),
  );
});

test.for([
  [404, "", "no player named “ben”"],
  [503, "", "error 503"],
  [200, "<html>", "not a list of games"],
] as const)("status %i with %j is explained", async ([status, body, message]) => {
  mockFetch(() => new Response(body, { status }));
  for (const games of [lichessGames, chesscomGames])
    await expect(collect(games("ben", 1, signal))).rejects.toThrow(message);
});

test("after a 429, nothing is asked for a minute", async () => {
  vi.useFakeTimers({ now: 0, toFake: ["Date"] });
  const asked = mockFetch(() => new Response("", { status: 429 }));
  for (const [now, wait, requests] of [
    [0, 60, 1],
    [45_000, 15, 1],
    [60_000, 60, 2],
  ] as const) {
    vi.setSystemTime(now);
    await expect(collect(lichessGames("ben", 1, signal))).rejects.toThrow(`Try again in ${wait} seconds`);
    expect(asked).toHaveLength(requests);
  }
});

test.for([
  ["https://lichess.org/abcd1234/black#31", { id: "abcd1234", side: "black" }],
  ["Look at this game: lichess.org/abcd1234wxyz", { id: "abcd1234", side: undefined }],
  ["https://lichess.org/analysis/8/8/8/8/8/8/8/8_w", null],
  ['[Site "https://lichess.org/abcd1234"] 1. e4', null],
] as const)("the link in %s", ([text, link]) => {
  expect(parseLichessLink(text)).toEqual(link);
});
