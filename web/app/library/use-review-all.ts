import { useEffect, useRef, useState } from "react";
import { explain } from "../errors";
import { useWakeLock } from "../platform/use-wake-lock";
import { reviewText } from "../review/text";
import { showToast } from "../ui/toast";
import type { LibraryGame } from "./games";
import { reviewAll } from "./review-all";
import type { Tally } from "./review-all";

/** A run of reviews. It stops when the library is left, so that it never holds up a move or an analysis. */
export function useReviewAll() {
  const [tally, setTally] = useState<Tally | null>(null);
  const [running, setRunning] = useState(false);
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);
  useWakeLock(running);

  const start = (games: LibraryGame[]) => {
    const { signal } = (run.current = new AbortController());
    setTally({ done: 0, total: games.length, mistakes: 0 });
    setRunning(true);
    void reviewAll(games, signal, setTally)
      .catch((error: unknown) => signal.aborted || showToast(explain(error, reviewText.failed), "error"))
      .finally(() => setRunning(false));
  };
  return { tally, running, start, cancel: () => run.current?.abort() };
}
