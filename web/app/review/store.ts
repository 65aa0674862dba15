// The review of the game on the analysis board.
import type { Chess, Review, ReviewedMove } from "jackdaw-chess";
import { useMemo } from "react";
import { create } from "zustand";
import { currentNode, useAnalysis } from "../analysis/store";
import { messageOf } from "../errors";
import { readReview } from "../storage/studies";
import { showToast } from "../ui/toast";
import { covering, stillOnLine } from "./coverage";
import type { Line } from "./coverage";
import { saveReview } from "./save";
import { reviewText } from "./text";

interface ReviewState {
  /** As far as they have been judged. They may be of a main line that has changed since. */
  moves: ReviewedMove[];
  review: Review | null;
  running: boolean;
  error: string | null;
}

const NO_REVIEW: ReviewState = { moves: [], review: null, running: false, error: null };

export const useReview = create<ReviewState>(() => NO_REVIEW);

let reviewing = new AbortController();

export const completeReview = () => covering(useReview.getState().review, useAnalysis.getState());

function useLine(): Line {
  const tree = useAnalysis((state) => state.tree);
  const mainLine = useAnalysis((state) => state.mainLine);
  return useMemo(() => ({ tree, mainLine }), [tree, mainLine]);
}

export function useCompleteReview(): Review | null {
  const [review, line] = [useReview((state) => state.review), useLine()];
  return useMemo(() => covering(review, line), [review, line]);
}

export function useReviewedMoves(): ReviewedMove[] {
  const [moves, line] = [useReview((state) => state.moves), useLine()];
  return useMemo(() => stillOnLine(moves, line), [moves, line]);
}

/** The verdict on the move that led to the cursor. */
export function useReviewedMove(): ReviewedMove | undefined {
  const node = useAnalysis(currentNode);
  return useReviewedMoves().find(({ ply }) => node?.isMainLine && ply === node.ply);
}

/** Shows the game's saved review, and says whether it is of the whole main line. */
export async function openReview(gameId: string, signal: AbortSignal): Promise<boolean> {
  const review = await readReview(gameId).catch(() => null);
  if (signal.aborted || !review) return false;
  useReview.setState({ review, moves: review.moves });
  return completeReview() !== null;
}

export function startReview(chess: Chess): void {
  resetReview();
  const { signal } = (reviewing = new AbortController());
  const { gameId, userSide } = useAnalysis.getState();
  useReview.setState({ running: true });
  chess
    .review({
      signal,
      onProgress: ({ moves }) => signal.aborted || useReview.setState({ moves: [...moves] }),
    })
    .then(
      async (review) => {
        await saveReview(gameId, review, userSide).catch((error: unknown) =>
          showToast(reviewText.notSaved(messageOf(error)), "error"),
        );
        if (!signal.aborted) useReview.setState({ review, moves: review.moves, running: false });
      },
      (error: unknown) => signal.aborted || useReview.setState({ running: false, error: messageOf(error) }),
    );
}

/** What has been judged so far stays in view. */
export function cancelReview(): void {
  reviewing.abort();
  useReview.setState({ running: false });
}

export function resetReview(): void {
  reviewing.abort();
  useReview.setState(NO_REVIEW);
}
