import { createChess } from "jackdaw-chess";
import type { Chess } from "jackdaw-chess";

/** Lends `use` a fresh game, and frees it afterwards. */
export async function withChess<Result>(use: (chess: Chess) => Result | Promise<Result>): Promise<Result> {
  const chess = await createChess();
  try {
    return await use(chess);
  } finally {
    chess.dispose();
  }
}
