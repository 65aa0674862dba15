import type { SearchClock } from "../../search/types.js";

export interface ComputerMoveOptions {
  /** 1 (a beginner can beat it) to 12 (full strength, the default). Lower levels leave the book sooner. */
  level?: number | undefined;
  /** Search to this depth, 1 to 64, at full strength. Give either a level or a depth. */
  depth?: number | undefined;
  /** The time of the side to move, from which the engine takes its share. */
  clock?: SearchClock | undefined;
  /** Think no longer than this. */
  ms?: number | undefined;
  /** `false` skips the opening book. */
  book?: boolean | undefined;
  /** Makes the book's choice and a level's errors repeatable. Random by default. */
  seed?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface AnalyzeOptions {
  /** How many best lines to report; one by default. */
  lines?: number | undefined;
  /** With neither `ms` nor `depth`, the analysis runs until it is stopped. */
  ms?: number | undefined;
  depth?: number | undefined;
  /** Analyses as if the side to move passed, which shows the other side's threat. A side in check gets no lines. */
  threat?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

export interface AnalysisLine {
  /** 1 for the best line. A later line replaces the earlier one of the same rank. */
  rank: number;
  depth: number;
  nodes: number;
  elapsedMs: number;
  uci: string[];
  san: string[];
  /** From White's side; `null` when there is a forced mate. */
  centipawns: number | null;
  /** Moves until mate, negative when Black mates; `null` when none was found. */
  mate: number | null;
}

export interface BookMove {
  uci: string;
  san: string;
  /** A move is chosen in proportion to its weight. */
  weight: number;
}

export interface Opening {
  /** Such as `"B90"`. */
  eco: string;
  /** Such as `"Sicilian Defense: Najdorf Variation"`. */
  name: string;
}
