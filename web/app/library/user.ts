// Which player of an imported game is the user.
import type { Color } from "jackdaw-chess";
import { useSettings } from "../settings/store";
import type { LibraryGame } from "./games";
import { wordsOf } from "./search";

const LEAST_GAMES = 3;

/** "Réti, Richard" is "richard reti" too. */
const keyOf = (name: string) => wordsOf(name).sort().join();

/** Gives the side whose player has one of the user's names. */
export function userSides(): (players: Record<Color, string>) => Color | null {
  const { lichess, chesscom, names } = useSettings.getState();
  const own = [lichess, chesscom, ...names.split(";")].map(keyOf).filter(Boolean);
  // Names repeat from game to game.
  const known = new Map<string, boolean>();
  const isUser = (name: string) => {
    if (!known.has(name)) known.set(name, own.includes(keyOf(name)));
    return known.get(name);
  };
  return ({ white, black }) => (isUser(white) ? "white" : isUser(black) ? "black" : null);
}

/** The player of at least half of the imported games in which the user is not known to play. */
export function likelyUser(games: LibraryGame[], strangers: string[]): string | undefined {
  const unclaimed = games.filter(({ played, side }) => !played && !side);
  const counts = new Map<string, number>();
  for (const { white, black } of unclaimed)
    for (const name of new Set([white, black])) counts.set(name, (counts.get(name) ?? 0) + 1);
  const [likeliest] = [...counts]
    .filter(([, count]) => count >= Math.max(unclaimed.length / 2, LEAST_GAMES))
    .filter(([name]) => keyOf(name) && !strangers.includes(name))
    .sort(([, a], [, b]) => b - a);
  return likeliest?.[0];
}
