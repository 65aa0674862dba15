import type { Color, Review } from "jackdaw-chess";
import { addPuzzles, puzzlesOf } from "../storage/puzzles";
import { announceChange } from "../storage/saver";
import { writeReview } from "../storage/studies";

/** Where the user's side is known, its mistakes become puzzles. Returns how many those are. */
export async function saveReview(gameId: string, review: Review, userSide: Color | null): Promise<number> {
  const puzzles = userSide ? puzzlesOf(gameId, review, userSide) : [];
  await writeReview(gameId, review);
  await addPuzzles(puzzles);
  announceChange();
  return puzzles.length;
}
