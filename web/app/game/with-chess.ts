import { createChess } from "jackdaw-chess";
import type { Chess } from "jackdaw-chess";

/** Lends `work` a fresh game, and frees it afterwards. */
export async function withGame<Game extends { dispose(): void }, Result>(
  creating: Promise<Game>,
  work: (game: Game) => Result | Promise<Result>,
): Promise<Result> {
  const game = await creating;
  try {
    return await work(game);
  } finally {
    game.dispose();
  }
}

export function withChess<Result>(work: (chess: Chess) => Result | Promise<Result>): Promise<Result> {
  return withGame(createChess(), work);
}
