import { useEffect } from "react";
import { goBack, redirect, useRoute } from "../router";
import { Desk, DeskMessage } from "../ui/Desk";
import { PuzzleBoard } from "./PuzzleBoard";
import "./puzzles.css";
import { endRound, nextPuzzle, startRound, useRound } from "./round";
import { puzzleText } from "./text";

export function PuzzlesScreen() {
  const query = useRoute((route) => route.query);
  const { puzzles, stored, index, attempt, solved, error } = useRound();
  useEffect(() => {
    startRound(query);
    return endRound;
  }, [query]);

  const retrying = new URLSearchParams(query).has("game");
  const puzzle = puzzles?.[index];
  const total = puzzles?.length ?? 0;
  const ending =
    total > 0 ? puzzleText.score(solved, total) : stored > 0 ? puzzleText.noneDue(stored) : puzzleText.none;

  return (
    <Desk
      title={retrying ? puzzleText.retryTitle : puzzleText.title}
      subtitle={puzzle ? puzzleText.place(index, total) : ""}
      className="puzzles"
    >
      {error !== null ? (
        <DeskMessage role="alert" message={error} />
      ) : puzzle && attempt ? (
        <PuzzleBoard
          key={index}
          puzzle={puzzle}
          attempt={attempt}
          isLast={index === total - 1}
          onNext={nextPuzzle}
        />
      ) : (
        puzzles && (
          <DeskMessage role="status" message={ending}>
            {retrying && (
              <button className="button" onClick={goBack}>
                {puzzleText.toReview}
              </button>
            )}
            {!retrying && total === 0 && stored > 0 && (
              <button className="button" onClick={() => redirect("puzzles?all")}>
                {puzzleText.practise}
              </button>
            )}
          </DeskMessage>
        )
      )}
    </Desk>
  );
}
