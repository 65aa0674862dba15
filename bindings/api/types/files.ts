import type { Opening } from "./computer.js";

export interface PgnError {
  /** Games, lines and columns count from 1, from the start of the file. */
  game: number;
  line: number;
  column: number;
  /** The text at the fault, cut short if it is long. */
  text: string;
  message: string;
}

/** One game of a PGN file. */
export interface PgnGame {
  tags: Record<string, string>;
  /** The length of the main line; in a broken game, up to the fault. */
  plies: number;
  finalFen: string;
  /** The game's text, which `loadPGN` takes, or `salvagePGN` if the game is broken. */
  pgn: string;
  /**
   * Sixteen hex digits, equal for the same game however it is formatted or annotated, and fit for storage. They cover
   * the start, the main line, and the tags Event, Site, Date, Round, White, Black, UTCTime and EndTime.
   */
  id: string;
  /** Only with the option `openings`: the last named position of the main line. */
  opening?: Opening | null;
  error?: PgnError;
}

export interface ReadPgnOptions {
  /** Whether to name each game's opening, for which the names are fetched. */
  openings?: boolean | undefined;
  /** Makes the reading reject with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface PgnBatch {
  games: PgnGame[];
  /** How much of the file has been read, from 0 to 1. */
  progress: number;
}
