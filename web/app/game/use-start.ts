import { useState } from "react";
import { InputError } from "../errors";
import { text } from "../text";
import { startGame } from "./open";
import type { GameSetup } from "./setup";

/** Starting a game from a form: whether it is under way, and why it failed. */
export function useStart(onStarted?: () => void) {
  const [starting, setStarting] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const start = (setup: GameSetup) => {
    if (starting) return;
    setStarting(true);
    setError(null);
    void startGame(setup)
      .then(onStarted, (cause: unknown) =>
        setError(cause instanceof InputError ? cause.message : text.errors.rules),
      )
      .finally(() => setStarting(false));
  };
  return { start, error };
}
