import { ArrowUpDown, Ellipsis } from "lucide-react";
import { useEffect, useState } from "react";
import "../../board/analysis.css";
import "../../board/move-tree.css";
import { offerImport } from "../import/incoming";
import { useKeys, usePaste } from "../platform/use-keys";
import type { Keys } from "../platform/use-keys";
import { formatTime } from "../play/parts/format-time";
import { ReviewPanel } from "../review/ReviewPanel";
import { useRoute } from "../router";
import { changeSettings, useSettings } from "../settings/store";
import { text } from "../text";
import { Desk, DeskMessage } from "../ui/Desk";
import { IconButton } from "../ui/IconButton";
import "./analysis.css";
import { AnalysisBoard } from "./AnalysisBoard";
import { AnalysisDialogs } from "./AnalysisDialogs";
import type { AnalysisDialog } from "./AnalysisDialogs";
import { BookPanel } from "./BookPanel";
import { EnginePanel } from "./EnginePanel";
import { toggleThreat, useLiveAnalysis } from "./live";
import { MovesPanel } from "./MovesPanel";
import { NotesPanel } from "./NotesPanel";
import { analysis, closeAnalysis, flipAnalysis, openAnalysis } from "./open";
import { currentNode, useAnalysis } from "./store";
import type { AnalysisState } from "./store";
import { analysisText } from "./text";
import { Toolbar } from "./Toolbar";

const redo = () => analysis()?.edit((chess) => chess.redoEdit());

const KEYS: Keys = {
  ArrowLeft: () => analysis()?.step("back"),
  ArrowRight: () => analysis()?.step("forward"),
  ArrowUp: () => analysis()?.switchVariation(-1),
  ArrowDown: () => analysis()?.switchVariation(1),
  Home: () => analysis()?.goTo(0),
  End: () => analysis()?.goToEnd(),
  f: flipAnalysis,
  l: () => changeSettings({ liveAnalysis: !useSettings.getState().liveAnalysis }),
  x: toggleThreat,
  "Mod+z": () => analysis()?.edit((chess) => chess.undoEdit()),
  "Mod+Z": redo,
  "Mod+y": redo,
};

function useOpenAnalysis(): void {
  useEffect(() => {
    openAnalysis(useRoute.getState().query);
    const unsubscribe = useRoute.subscribe(({ path, query }) => path === "analysis" && openAnalysis(query));
    return () => {
      unsubscribe();
      closeAnalysis();
    };
  }, []);
}

function subtitleOf(state: AnalysisState): string {
  const { opening } = state;
  const clockMs = currentNode(state)?.clockMs ?? null;
  const parts = [clockMs !== null && formatTime(clockMs), opening && `${opening.eco} ${opening.name}`];
  return parts.filter(Boolean).join(" · ");
}

export function AnalysisScreen() {
  const [dialog, setDialog] = useState<AnalysisDialog | null>(null);
  const { view, problem, tags, tab } = useAnalysis();
  const subtitle = useAnalysis(subtitleOf);
  useOpenAnalysis();
  useLiveAnalysis();
  useKeys(KEYS);
  usePaste(offerImport);

  const actions = view && (
    <>
      <IconButton icon={ArrowUpDown} label={text.play.flip} onClick={flipAnalysis} />
      <IconButton icon={Ellipsis} label={analysisText.menu.title} onClick={() => setDialog("menu")} />
    </>
  );
  const title = text.game.players(tags.White, tags.Black) || analysisText.title;

  return (
    <Desk title={title} subtitle={subtitle} actions={actions} className="analysis">
      {view ? (
        <>
          <AnalysisBoard view={view} />
          <div className="desk-panel" data-tab={tab}>
            <EnginePanel view={view} onSettings={() => setDialog("engine")} />
            <MovesPanel />
            {tab !== "moves" && (
              <section key={tab} className="analysis-tab" aria-label={analysisText.tabs[tab]} tabIndex={0}>
                {tab === "review" ? (
                  <ReviewPanel />
                ) : tab === "notes" ? (
                  <NotesPanel />
                ) : (
                  <BookPanel fen={view.fen} />
                )}
              </section>
            )}
          </div>
          <Toolbar />
          <p className="spoken" aria-live="polite" aria-atomic>
            {view.lastMove ? text.game.spokenMove(view.lastMove) : text.play.first}
          </p>
          {dialog && <AnalysisDialogs dialog={dialog} view={view} open={setDialog} />}
        </>
      ) : (
        problem && (
          <DeskMessage role="alert" message={problem}>
            <button className="button" onClick={() => openAnalysis(useRoute.getState().query)}>
              {text.common.retry}
            </button>
          </DeskMessage>
        )
      )}
    </Desk>
  );
}
