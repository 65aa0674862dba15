import type { MoveLabel } from "jackdaw-chess";
import { BookOpen, Check, Star, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../../board";
import { FAULTS } from "../storage/formats";
import "./review.css";

export const LABEL_MARKS: Record<MoveLabel, { tone: Tone; sign: ReactNode }> = {
  book: { tone: "book", sign: <BookOpen /> },
  best: { tone: "good", sign: <Star fill="currentColor" /> },
  onlyMove: { tone: "good", sign: "!" },
  good: { tone: "neutral", sign: <Check strokeWidth={3} /> },
  inaccuracy: { tone: "inaccuracy", sign: "?!" },
  mistake: { tone: "mistake", sign: "?" },
  blunder: { tone: "blunder", sign: "??" },
  missedMate: { tone: "blunder", sign: <X strokeWidth={3} /> },
};

export const isFault = (label: MoveLabel) => FAULTS.some((fault) => fault === label);

export function LabelMark({ label }: { label: MoveLabel }) {
  const { tone, sign } = LABEL_MARKS[label];
  return (
    <span className="label-mark" data-tone={tone} aria-hidden>
      {sign}
    </span>
  );
}
