import { useCallback, useState } from "react";
import { START_PLACEMENT } from "../../board";
import { listGames } from "../storage/games";
import type { StoredGame } from "../storage/record";
import { useStored } from "../storage/use-stored";

const PAGE_SIZE = 20;

/** A game left before its first move, with nothing set up, is not worth a line. */
function isUntouched(game: StoredGame): boolean {
  if (game.state !== "readable") return false;
  const { plies, outcome, fen } = game.record.summary;
  return plies === 0 && !outcome && fen.startsWith(START_PLACEMENT);
}

/** The stored games, newest first, kept up to date. `games` is `null` until they have been read. */
export function useGames() {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { value, failed } = useStored(useCallback(() => listGames(limit + 1), [limit]));
  const all = value ?? [];
  return {
    games:
      value || failed ? all.slice(0, limit).filter((game, index) => index === 0 || !isUntouched(game)) : null,
    failed,
    showMore: all.length > limit ? () => setLimit(limit + PAGE_SIZE) : null,
  };
}
