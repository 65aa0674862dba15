import type { Color, MoveLabel, Phase } from "jackdaw-chess";
import { text } from "../text";

const verdicts: Record<MoveLabel, string> = {
  book: "is a book move",
  best: "is best",
  onlyMove: "is the only good move",
  good: "is good",
  inaccuracy: "is an inaccuracy",
  mistake: "is a mistake",
  blunder: "is a blunder",
  missedMate: "misses a mate",
};

export const reviewText = {
  intro: "See where the game turned, and what was better. It takes a few seconds, on this device.",
  noMoves: "There are no moves to review yet.",
  start: "Review this game",
  again: "Review the whole game",
  progress: (done: number, total: number) => `Reviewing: ${done} of ${total}`,
  failed: (cause: string) => `The review failed: ${cause}`,
  notSaved: (cause: string) => `The review could not be saved: ${cause}`,
  graph: "Evaluation graph",
  graphValue: (move: string, score: string) => `${move}, ${score}`,
  verdict: (move: string, label: MoveLabel) => `${move} ${verdicts[label]}`,
  better: "Better",
  reply: "Reply",
  stepNote: "Step through the game, or drag along the graph.",
  inVariation: "This is a side line.",
  backToGame: "Back to the game",
  keyMoments: "Key moments",
  retry: (mistakes: number) => `Retry your mistakes (${mistakes})`,
  retryAs: (side: Color, mistakes: number) => `Retry as ${text.colors[side]} (${mistakes})`,
  noMistakes: "No mistakes to retry. Well played.",
  summary: "Summary",
  accuracy: "Accuracy",
  percent: (value: number | null) => (value === null ? "–" : `${Math.round(value)}%`),
  phases: { opening: "Opening", middlegame: "Middlegame", endgame: "Endgame" } satisfies Record<
    Phase,
    string
  >,
  labels: {
    book: "Book",
    best: "Best",
    onlyMove: "Only move",
    good: "Good",
    inaccuracy: "Inaccuracy",
    mistake: "Mistake",
    blunder: "Blunder",
    missedMate: "Missed mate",
  } satisfies Record<MoveLabel, string>,
};
