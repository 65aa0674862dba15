import { NAG_SIGNS } from "jackdaw-chess";
import type { GameTree, NodeId, ReviewedMove } from "jackdaw-chess";
import { useMemo } from "react";
import { MoveTree } from "../../board";
import { useReviewedMoves } from "../review/store";
import { text } from "../text";
import { MOVE_GLYPHS } from "./Glyphs";
import { analysis } from "./open";
import { showTab, useAnalysis } from "./store";
import { analysisText } from "./text";

/** The review's glyphs are only shown, and give way to the game's own. */
function withGlyphs(tree: GameTree, mainLine: NodeId[], reviewed: ReviewedMove[]): GameTree {
  const marked = { ...tree };
  for (const { ply, nag } of reviewed) {
    const node = tree[mainLine[ply] ?? -1];
    if (nag !== null && node && !MOVE_GLYPHS.some((glyph) => node.nags.includes(glyph)))
      marked[node.id] = { ...node, nags: [nag, ...node.nags] };
  }
  return marked;
}

const goTo = (id: NodeId) => analysis()?.goTo(id);

function annotate(id: NodeId): void {
  goTo(id);
  showTab("notes");
}

export function MovesPanel() {
  const { tree, mainLine, cursor, tags, fault } = useAnalysis();
  const reviewed = useReviewedMoves();
  const shown = useMemo(() => withGlyphs(tree, mainLine, reviewed), [tree, mainLine, reviewed]);
  const { Result: result = "*" } = tags;

  return (
    <div className="analysis-moves">
      {fault && (
        <p className="error-text" role="alert">
          {analysisText.faultAt(fault)}
        </p>
      )}
      {mainLine.length > 1 || tree[0]?.comment ? (
        <MoveTree
          tree={shown}
          current={cursor}
          label={text.play.moves}
          signs={NAG_SIGNS}
          result={result === "*" ? undefined : text.status.result({ result })}
          onSelect={goTo}
          onContext={annotate}
        />
      ) : (
        <div className="panel-empty">
          <small>{analysisText.noMoves}</small>
          <a className="button" href="#/import">
            {analysisText.menu.import}
          </a>
        </div>
      )}
    </div>
  );
}
