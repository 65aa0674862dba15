import type { AnalysisLine, Color } from "jackdaw-chess";
import { EvalBar, Shapes, Sketchpad } from "../../board";
import type { Arrow, Score } from "../../board";
import { ReviewMarks } from "../review/ReviewMarks";
import { useReviewedMove } from "../review/store";
import { useSettings } from "../settings/store";
import { useLive } from "./live";
import { analysis } from "./open";
import { currentNode, useAnalysis } from "./store";
import type { View } from "./store";
import { analysisText } from "./text";
import { stepOf, ViewBoard } from "./ViewBoard";

const LESSER_ARROW = 0.55;

function EngineArrows({ orientation }: { orientation: Color }) {
  const shown = useSettings(({ liveAnalysis, engineArrows }) => liveAnalysis && engineArrows);
  const reviewing = useAnalysis(({ tab }) => tab === "review");
  const { lines, threat } = useLive();
  const judged = useReviewedMove();
  const arrowOf = ({ uci: [first = ""], rank }: AnalysisLine): Arrow => ({
    ...stepOf(first),
    color: threat ? "red" : "blue",
    weight: rank === 1 ? 1 : LESSER_ARROW,
  });
  // They would compete with the review's own arrow.
  if (!shown || (reviewing && judged && !threat)) return null;
  return <Shapes arrows={lines.map(arrowOf)} orientation={orientation} />;
}

function Bar({ view, orientation }: { view: View; orientation: Color }) {
  const live = useSettings((settings) => settings.liveAnalysis);
  const { lines, latest, threat } = useLive();
  const known = useReviewedMove()?.after;
  const noted = useAnalysis((state) => currentNode(state)?.evaluation);
  const ended: Score | null =
    view.status === "checkmate"
      ? { centipawns: null, mate: 0, winPercent: view.turn === "white" ? 0 : 100 }
      : view.status === "stalemate"
        ? { centipawns: 0, mate: null }
        : null;
  const fresh = live && !threat ? lines[0] : null;
  const score = ended ?? fresh ?? known ?? noted ?? (live ? latest : null);
  return <EvalBar score={score} orientation={orientation} label={analysisText.engine.bar} />;
}

export function AnalysisBoard({ view }: { view: View }) {
  const orientation = useAnalysis((state) => state.orientation);
  const pen = useAnalysis((state) => state.pen);
  const node = useAnalysis(currentNode);
  if (!node) return null;

  return (
    <>
      <div className="desk-board">
        <Sketchpad
          orientation={orientation}
          drawing={node}
          pen={pen}
          begunText={analysisText.notes.begun}
          onDraw={({ arrows, circles }) => analysis()?.annotate(node.id, { arrows, circles })}
        >
          <ViewBoard view={view} orientation={orientation} onMove={(move) => analysis()?.play(move)}>
            <EngineArrows orientation={orientation} />
            <div className="own-shapes">
              <Shapes arrows={node.arrows} circles={node.circles} orientation={orientation} />
            </div>
            <ReviewMarks orientation={orientation} />
          </ViewBoard>
        </Sketchpad>
      </div>
      <div className="desk-bar">
        <Bar view={view} orientation={orientation} />
      </div>
    </>
  );
}
