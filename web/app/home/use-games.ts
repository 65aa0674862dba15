import { useEffect, useState } from "react";
import { STANDARD_PLACEMENT } from "../game/setup";
import { listGames } from "../storage/games";
import type { StoredGame } from "../storage/record";
import { useSaver } from "../storage/saver";

const PAGE_SIZE = 20;

/** A game left before its first move, with nothing set up, is not worth a line. */
function isUntouched(game: StoredGame): boolean {
  if (game.state !== "readable") return false;
  const { plies, outcome, fen } = game.record.summary;
  return plies === 0 && !outcome && fen.startsWith(STANDARD_PLACEMENT);
}

/** The stored games, newest first, kept up to date. `games` is `null` until they have been read. */
export function useGames() {
  const changes = useSaver((saver) => saver.changes);
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [read, setRead] = useState<StoredGame[] | "failed" | null>(null);

  useEffect(() => {
    let current = true;
    void listGames(limit + 1)
      .catch(() => "failed" as const)
      .then((result) => current && setRead(result));
    return () => {
      current = false;
    };
  }, [limit, changes]);

  const all = Array.isArray(read) ? read : [];
  return {
    games: read && all.slice(0, limit).filter((game, index) => index === 0 || !isUntouched(game)),
    failed: read === "failed",
    showMore: all.length > limit ? () => setLimit(limit + PAGE_SIZE) : null,
  };
}
