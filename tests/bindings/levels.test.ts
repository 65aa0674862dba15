import { createChess } from "jackdaw-chess";
import { expect, it } from "vitest";

it("every level moves by itself, with no clock or other limit", async () => {
  const chess = await createChess();
  for (let level = 1; level <= 12; level++) {
    const move = await chess.getComputerMove({ level, book: false });
    expect(chess.getLegalMoves()).toContain(move.uci);
  }
});
