import { readPgn } from "jackdaw-chess";
import { expect, it } from "vitest";

it("gives each game its own text, whatever characters come before it", async () => {
  const games = ["Žofie Øst", "棋士", "🐦‍⬛ 🏆", "Ann"].map((name) => `[White "${name}"]\n\n1. e4 {${name}} *`);
  const file = `\ufeff${games.join("\n\n")}\n`;
  for (const input of [file, new TextEncoder().encode(file)]) {
    expect((await readPgn(input)).map(({ pgn }) => pgn.trim())).toEqual(games);
  }
});

it("reads the same game from each encoding", async () => {
  const pgn = '[White "José Müller"]\r\n\r\n1. e4 ½-½';
  const utf16 = () => Buffer.from(`\ufeff${pgn}`, "utf16le");
  for (const bytes of [Buffer.from(pgn), Buffer.from(pgn, "latin1"), utf16(), utf16().swap16()]) {
    expect(await readPgn(bytes)).toEqual(await readPgn(pgn));
  }
});
