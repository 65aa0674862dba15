import { createArcane } from "jackdaw-chess";
import type { Arcane, ArcaneAction } from "jackdaw-chess";
import { useEffect, useRef, useState } from "react";
import { readView } from "../view";
import type { ArcaneView } from "../view";
import type { Lesson } from "./lessons";

const REPLY_MS = 900;

interface Progress {
  lesson: Lesson;
  view: ArcaneView;
  /** How many of its steps are done. */
  step: number;
  /** Whether the last action was not the one asked for, and so was not played. */
  missed: boolean;
}

/** Plays one lesson in a game of its own, afresh whenever `attempt` changes. */
export function useLesson(lesson: Lesson, attempt: number) {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [failed, setFailed] = useState(false);
  const gameRef = useRef<Arcane | null>(null);
  const replyTimer = useRef<ReturnType<typeof setTimeout>>(undefined);

  useEffect(() => {
    let current = true;
    const begin = (game: Arcane) => {
      if (!current) return game.dispose();
      game.loadPosition(lesson.position);
      gameRef.current = game;
      setFailed(false);
      setProgress({ lesson, view: readView(game), step: 0, missed: false });
    };
    createArcane().then(begin, () => setFailed(true));
    return () => {
      current = false;
      clearTimeout(replyTimer.current);
      gameRef.current?.dispose();
      gameRef.current = null;
    };
  }, [lesson, attempt]);

  const act = (action: ArcaneAction) => {
    const game = gameRef.current;
    const step = progress && lesson.steps[progress.step];
    if (!game || !step) return;
    const result = game.preview(action);
    if (!result || !step.accepts(result)) return setProgress({ ...progress, missed: true });
    const play = (next: ArcaneAction) => {
      game.play(next);
      setProgress({ lesson, view: readView(game), step: progress.step + 1, missed: false });
    };
    play(action);
    const { reply } = step;
    if (reply) replyTimer.current = setTimeout(() => play(reply), REPLY_MS);
  };
  return { progress, failed, act };
}
