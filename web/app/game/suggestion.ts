import { MAX_LEVEL } from "../storage/record";
import type { StoredGame } from "../storage/record";

/** So many results of one kind in a row, at one level, suggest another level. */
const RUN = 2;

export interface Suggestion {
  level: number;
  /** The level last played, and how it has gone there. */
  lastLevel: number;
  run: "won" | "lost" | null;
}

/** From finished games of chess against a level, given newest first. `null` if there are none. */
export function suggestLevel(games: StoredGame[]): Suggestion | null {
  const results = games.flatMap((game) => {
    if (game.state !== "readable" || game.record.variant === "arcane") return [];
    const { opponent, summary } = game.record;
    if (opponent.kind !== "computer" || !("level" in opponent.strength) || !summary.outcome) return [];
    const { winner } = summary.outcome;
    const fortune = winner && (winner === opponent.color ? ("lost" as const) : ("won" as const));
    return { level: opponent.strength.level, fortune };
  });
  const [last] = results;
  if (!last) return null;
  const alike = results
    .slice(0, RUN)
    .filter(({ level, fortune }) => level === last.level && fortune === last.fortune);
  const run = alike.length === RUN ? last.fortune : null;
  const level = last.level + (run === "won" ? 1 : run === "lost" ? -1 : 0);
  return { level: Math.min(Math.max(level, 1), MAX_LEVEL), lastLevel: last.level, run };
}
