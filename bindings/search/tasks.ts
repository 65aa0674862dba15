import type { Review, ReviewedMove } from "../api/types/review.js";
import type { SearchProgress, SearchRequest } from "./types.js";

export type SearchRoot = Pick<SearchRequest, "startFen" | "moves" | "chess960">;

/** `root` comes from Arcane's rules module. */
export type ArcaneSearchRequest = Omit<SearchRequest, keyof SearchRoot> & { root: string };

/** The work that the search module does. Each name is one of its methods; Arcane's only searches. */
export type Task =
  | ({ name: "search" } & (SearchRequest | ArcaneSearchRequest))
  | ({ name: "judge"; move: string; isTheory: boolean } & SearchRoot)
  | { name: "summarise"; moves: ReviewedMove[] };

export type TaskName = Task["name"];

export interface TaskResults {
  search: SearchProgress;
  judge: Omit<ReviewedMove, "ply">;
  summarise: Pick<Review, "white" | "black" | "keyMoments">;
}
