import { readFileSync } from "node:fs";
import { createChess, readPgn } from "jackdaw-chess";
import { expect, test } from "vitest";

interface Case {
  id: string;
  kind: "fen" | "pgn";
  input: string;
  expect: { ok: boolean; polyglot?: string };
}

// The cases are model-written, after public bug reports of other chess programs.
const cases = JSON.parse(readFileSync(new URL("notation-cases.json", import.meta.url), "utf8")) as Case[];

/** A book of one entry, under `key`, for the first legal move. */
function bookOf(key: string, uci: string): Uint8Array {
  const square = (at: number) => (Number(uci[at + 1]) - 1) * 8 + uci.charCodeAt(at) - "a".charCodeAt(0);
  const entry = new DataView(new ArrayBuffer(16));
  entry.setBigUint64(0, BigInt(`0x${key}`));
  entry.setUint16(8, square(0) * 64 + square(2));
  entry.setUint16(10, 1);
  return new Uint8Array(entry.buffer);
}

test.each(cases)("$id", async ({ kind, input, expect: { polyglot, ...expected } }) => {
  const chess = await createChess();
  chess.move("h3");
  const before = chess.getPGN();
  const ok = kind === "fen" ? chess.loadFEN(input) : chess.loadPGN(input);
  const movetext = chess.getPGN().replace(/^\[.*|\{[^}]*\}/gm, "");

  expect({
    ok,
    fen: chess.getFEN(),
    plies: chess.getPly(),
    moves: movetext.split(/[\s()]+/).filter((word) => /^([A-Za-h]|--)/.test(word)).length,
    games: (await readPgn(input)).length,
    status: chess.getStatus(),
    tags: chess.getTags(),
    result: chess.getTags().Result,
    canWin: { w: chess.canWin("white"), b: chess.canWin("black") },
    legalMoves: chess.getLegalMoves().length,
  }).toMatchObject(expected);
  expect(chess.getLastError() === "").toBe(ok);
  if (ok) expect(chess.detectFormat(input)).toBe(kind);
  else expect(chess.getPGN()).toBe(before);

  if (polyglot !== undefined) {
    const [uci = ""] = chess.getLegalMoves();
    chess.loadBook(bookOf(polyglot, uci));
    expect(await chess.getBookMoves()).toMatchObject([{ uci }]);
  }
});
