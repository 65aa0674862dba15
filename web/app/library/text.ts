import { count } from "../text";

export const libraryText = {
  title: "Library",
  import: "Import",
  search: "Search the library",
  player: "Player",
  opening: "Opening or ECO",
  result: "Result",
  results: {
    any: "Any",
    won: "You won",
    lost: "You lost",
    "1-0": "White won",
    "0-1": "Black won",
    "1/2-1/2": "Draw",
    "*": "Unfinished",
  },
  from: "From",
  to: "To",
  moreFilters: "Result and date",
  clear: "Clear",
  loading: "Reading the library…",
  found: (found: number, all: number) =>
    found === all ? count(all, "game") : `${found.toLocaleString("en")} of ${count(all, "game")}`,
  empty: "No games yet. Play one, or import yours from a file, lichess or chess.com.",
  unreadable:
    "Some imported games are damaged, or come from a newer version of Jackdaw. They are left as they are.",
  reviewed: "Reviewed",
  broken: "Broken off at a fault",
  export: "Save these games as PGN",
  deleteAll: "Delete these games",
  deleteTitle: (games: number) =>
    games === 1 ? "Delete this game?" : `Delete these ${count(games, "game")}?`,
  deleteBody: "Annotations, reviews and puzzles go too. Only a backup can bring them back.",
  exportFailed: (cause: string) => `The games could not be exported: ${cause}`,
};
