import { Eye, Lightbulb, SkipForward } from "lucide-react";
import { useStore } from "zustand";
import { Shapes } from "../../board";
import { analysisRoute } from "../analysis/route";
import { stepOf, ViewBoard } from "../analysis/ViewBoard";
import { LabelMark } from "../review/labels";
import type { Puzzle } from "../storage/formats";
import { SCRATCH } from "../storage/studies";
import { text } from "../text";
import { Action } from "../ui/Action";
import { borrowFocus, claimFocus } from "../ui/claim-focus";
import type { Attempt, AttemptState } from "./attempt";
import { puzzleText } from "./text";

const SHOWN_PLIES = 6;

/** A heading, and what there is to add. */
function messageOf({ phase, tried }: AttemptState, { mistake }: Puzzle): [string, (string | null)?] {
  const [best = ""] = mistake.best.san;
  const line = puzzleText.line(mistake.best.san.slice(0, SHOWN_PLIES));
  switch (phase) {
    case "asking":
      return [puzzleText.task(mistake.color)];
    case "judging":
      return [puzzleText.judging];
    case "failed":
      return [text.errors.engine, text.errors.checkConnection];
    case "wrong":
      return [puzzleText.wrong(tried?.san ?? ""), tried?.explanation ?? null];
    case "right":
      return tried
        ? [puzzleText.right(tried.san), puzzleText.alsoGood(best)]
        : [puzzleText.right(best), line];
    case "shown":
      return [puzzleText.shown(best), line];
  }
}

interface PuzzleBoardProps {
  puzzle: Puzzle;
  attempt: Attempt;
  isLast: boolean;
  onNext: () => void;
}

export function PuzzleBoard({ puzzle, attempt, isLast, onNext }: PuzzleBoardProps) {
  const state = useStore(attempt.store);
  const { view, phase, hinted } = state;
  const { mistake, gameId } = puzzle;
  const over = phase === "right" || phase === "shown";
  const open = !over && phase !== "judging";
  const [heading, remark] = messageOf(state, puzzle);
  const hintSquare = stepOf(mistake.best.uci[0] ?? "").from;

  return (
    <>
      <div className="desk-board">
        <ViewBoard view={view} orientation={mistake.color} onMove={open ? attempt.tryMove : null}>
          {open && (
            <Shapes
              arrows={[{ ...stepOf(mistake.uci), color: "red", weight: 0.7 }]}
              circles={hinted ? [{ square: hintSquare }] : []}
              orientation={mistake.color}
            />
          )}
        </ViewBoard>
      </div>
      <div className="desk-panel puzzle-panel" role="status" data-phase={phase}>
        <h2 tabIndex={-1} ref={claimFocus}>
          {heading}
        </h2>
        {remark && <p>{remark}</p>}
        {open && hinted && <p>{text.play.hintPiece(hintSquare)}</p>}
        <small>
          <LabelMark label={mistake.label} /> {puzzleText.played(text.game.numbered(mistake), mistake.label)}{" "}
          {over && mistake.explanation}
        </small>
      </div>
      {over ? (
        <div key="over" className="desk-foot">
          {gameId !== SCRATCH && (
            <a
              className="button"
              href={`#/${analysisRoute({ id: gameId, ply: mistake.ply, side: mistake.color, review: true })}`}
            >
              {puzzleText.openGame}
            </a>
          )}
          <button className="button primary" onClick={onNext} ref={borrowFocus}>
            {isLast ? puzzleText.finish : puzzleText.next}
          </button>
        </div>
      ) : (
        <div className="desk-foot actions">
          <Action icon={Lightbulb} label={text.play.hint} enabled={open && !hinted} onClick={attempt.hint} />
          <Action icon={Eye} label={puzzleText.solution} enabled={open} onClick={attempt.showSolution} />
          <Action icon={SkipForward} label={puzzleText.skip} onClick={onNext} />
        </div>
      )}
    </>
  );
}
