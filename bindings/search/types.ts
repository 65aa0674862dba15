/** The clock of the side to move. */
export interface SearchClock {
  remainingMs: number;
  incrementMs: number;
}

/** What to search and for how long. With no limit, the search runs until it is aborted. */
export interface SearchRequest {
  /** Where the game started. The moves since then let the search see repetitions. */
  startFen: string;
  /** UCI moves. */
  moves: string[];
  /** Write castling as the king taking its own rook. */
  chess960: boolean;
  /** 1 to 12. A level brings its own limit on effort; that of level 12 gives way to `ms`. */
  level?: number | undefined;
  /** Decides the errors of a level: the same seed and position give the same move. */
  seed?: number | undefined;
  depth?: number | undefined;
  nodes?: number | undefined;
  ms?: number | undefined;
  clock?: SearchClock | undefined;
  /** How many best lines to report; one by default. */
  lines?: number | undefined;
}

/** A line of play, scored for the side to move. */
export interface SearchLine {
  /** UCI moves. */
  moves: string[];
  /** `null` when there is a forced mate. */
  centipawns: number | null;
  /** Moves until mate, negative when the side to move is mated; `null` when none was found. */
  mate: number | null;
}

export interface SearchProgress {
  depth: number;
  nodes: number;
  elapsedMs: number;
  /** Best first. */
  lines: SearchLine[];
}

export interface SearchResult extends SearchProgress {
  /** The UCI move to play, or `""` where there is no legal move. */
  bestMove: string;
}

export interface SearchOptions {
  /** Identifies the game. A newer search ends an older one of the same game. */
  game: object;
  /** Searches of different games wait their turn, in this order. */
  purpose: "move" | "review" | "analysis";
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: SearchProgress) => void) | undefined;
}

/** Settings of the one engine that all games share. */
export interface EngineSettings {
  /** Used where the page is cross-origin isolated, and in Node.js. */
  threads: number;
  hashMb: number;
}

export interface EngineInfo extends EngineSettings {
  /** Whether the pthreads build is the one that runs. */
  threaded: boolean;
  /** The size of the search module's WebAssembly memory. */
  memoryBytes: number;
}
