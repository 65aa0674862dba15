import type { LibraryGame } from "./games";

export const RESULTS = ["any", "won", "lost", "1-0", "0-1", "1/2-1/2", "*"] as const;

export interface Query {
  player: string;
  /** Words of its name, or the start of its ECO code. */
  opening: string;
  result: (typeof RESULTS)[number];
  /** Days as "2024-03-09", both included; `""` for no bound. */
  from: string;
  to: string;
}

export const ANY_GAME: Query = { player: "", opening: "", result: "any", from: "", to: "" };

const fold = (words: string) =>
  words
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();

export const wordsOf = (phrase: string) =>
  fold(phrase)
    .split(/[\s,;]+/)
    .filter(Boolean);

/** Tests whether every word is in one of some fields, whatever the case and accents. */
function wordMatcher(words: string): (...fields: string[]) => boolean {
  const wanted = wordsOf(words);
  // Names repeat from game to game, so each is folded once.
  const folded = new Map<string, string>();
  const has = (field: string, word: string) => {
    if (!folded.has(field)) folded.set(field, fold(field));
    return folded.get(field)?.includes(word);
  };
  return (...fields) => wanted.every((word) => fields.some((field) => has(field, word)));
}

/** How a decisive game went for the user, where their side is known. */
export function fortuneOf({ side, result }: LibraryGame): "won" | "lost" | null {
  if (!side || (result !== "1-0" && result !== "0-1")) return null;
  return (result === "1-0") === (side === "white") ? "won" : "lost";
}

/** A game dated only by its year or month matches if any of that time does. */
function isBetween(date: string, from: string, to: string): boolean {
  if (!date) return !from && !to;
  const day = date.slice(0, "2000-01-01".length);
  return day >= from.slice(0, day.length) && (!to || day <= to);
}

export function searchGames(
  games: LibraryGame[],
  { player, opening, result, from, to }: Query,
): LibraryGame[] {
  const [hasPlayer, hasOpening] = [wordMatcher(player), wordMatcher(opening)];
  return games.filter(
    (game) =>
      (result === "any" || result === game.result || result === fortuneOf(game)) &&
      isBetween(game.date, from, to) &&
      hasPlayer(game.white, game.black) &&
      hasOpening(game.opening, game.eco),
  );
}
