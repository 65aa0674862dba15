import type { Color, MoveLabel } from "jackdaw-chess";
import { reviewText } from "../review/text";
import { count, text } from "../text";

export const puzzleText = {
  title: "Puzzles",
  retryTitle: "Retry the mistakes",
  place: (index: number, total: number) => `${index + 1} of ${total}`,
  played: (move: string, label: MoveLabel) => `From the game: ${reviewText.verdict(move, label)}.`,
  task: (side: Color) => `Find a better move for ${text.colors[side]}`,
  judging: "Checking…",
  right: (san: string) => `${san} is right`,
  alsoGood: (best: string) => `It is about as good as the engine’s choice, ${best}.`,
  wrong: (san: string) => `${san} is not it. Try again`,
  shown: (san: string) => `${san} was best`,
  line: (moves: string[]) => `The line: ${moves.join(" ")}`,
  solution: "Solution",
  skip: "Skip",
  next: "Next",
  finish: "Finish",
  openGame: "Open in the game",
  toReview: "Back to the review",
  score: (solved: number, total: number) => `You solved ${solved} of ${total} at the first try.`,
  none: "No puzzles yet. Review a game of yours, and its mistakes come back here.",
  noneDue: (puzzles: number) => `Nothing is due now. ${count(puzzles, "puzzle")} will come back later.`,
  practise: "Practise anyway",
  notSaved: "Your progress could not be saved.",
};
