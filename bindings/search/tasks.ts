import type { Review, ReviewedMove } from "../review/types.js";
import type { SearchProgress, SearchRequest } from "./types.js";

export type SearchRoot = Pick<SearchRequest, "startFen" | "moves" | "chess960">;

/** The work that the search module does. Each name is one of its methods. */
export type Task =
  | ({ name: "search" } & SearchRequest)
  | ({ name: "judge"; move: string; isTheory: boolean } & SearchRoot)
  | { name: "summarise"; moves: ReviewedMove[] };

export type TaskName = Task["name"];

export interface TaskResults {
  search: SearchProgress;
  judge: Omit<ReviewedMove, "ply">;
  summarise: Pick<Review, "white" | "black" | "keyMoments">;
}
