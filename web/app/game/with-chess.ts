import { createChess } from "jackdaw-chess";
import type { Chess } from "jackdaw-chess";

/** Lends `work` a fresh game, and frees it afterwards. */
export async function withChess<Result>(work: (chess: Chess) => Result | Promise<Result>): Promise<Result> {
  const chess = await createChess();
  try {
    return await work(chess);
  } finally {
    chess.dispose();
  }
}
