import { count } from "../text";
import type { ImportReport } from "./import-files";

const services = { lichess: "lichess", chesscom: "chess.com" };
type Service = keyof typeof services;

export const importText = {
  title: "Import",
  services,
  pasteTitle: "From text or a file",
  pasteLabel: "A FEN, a PGN, or a link to a lichess game",
  open: "Open",
  chooseFile: "Choose files",
  dropNote: "You can also drop a file anywhere in the app.",
  onlineTitle: "From your account",
  service: "Site",
  username: "Username",
  howMany: "Latest games",
  fetch: "Fetch games",
  fetchNote: "This asks the site for public games. The name is remembered, so reviews face your side.",
  fetching: (games: number) => `Fetching… ${count(games, "game")}`,
  reading: "Importing…",
  done: "Import finished",
  cancelled: "Import cancelled",
  stopped: "Import stopped",
  tally: ({ added, versions, duplicates, broken }: ImportReport) =>
    [
      `${count(added, "game")} added`,
      versions > 0 && `including ${count(versions, "repeat")} with new annotations`,
      duplicates > 0 && `${duplicates.toLocaleString("en")} already in the library`,
      broken > 0 && `${broken.toLocaleString("en")} broken`,
    ]
      .filter(Boolean)
      .join(", "),
  toLibrary: "Open the library",
  toGame: "Open the game",
  faults: "Broken games",
  faultPlace: (file: string, game: number, line: number, column: number) =>
    `${file && `${file}: `}Game ${game}, line ${line}, column ${column}`,
  faultKept: "The moves before it are kept.",
  faultDropped: "Not imported.",
  moreFaults: (more: number) => `And ${more.toLocaleString("en")} more.`,
  failed: (cause: string) => `The import failed: ${cause}`,
  busy: "Another import is still running.",
  noGames: "There is no game or position in that.",
  tooLarge: (name: string, megabytes: number) => `${name} is over the limit of ${megabytes} MB.`,
  badName: "A username has only letters, digits, “_” and “-”.",
  chesscomLink: "chess.com does not give out single games. Fetch by username below, or paste the game’s PGN.",
  noSuchGame: "lichess has no game at that link.",
  noSuchPlayer: (service: Service, name: string) => `${services[service]} has no player named “${name}”.`,
  playerHasNoGames: (name: string) => `“${name}” has no games there.`,
  unreachable: (service: Service) => `${services[service]} could not be reached. Check your connection.`,
  refused: (service: Service, status: number) =>
    `${services[service]} answered with error ${status}. Try again later.`,
  garbled: (service: Service) => `${services[service]} sent something that is not a list of games.`,
  rateLimited: (service: Service, waitMs: number) =>
    `${services[service]} has had too many requests. Try again in ${count(Math.ceil(waitMs / 1000), "second")}.`,
};
