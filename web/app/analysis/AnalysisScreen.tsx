import { ArrowUpDown, Ellipsis } from "lucide-react";
import { useEffect, useState } from "react";
import "../../board/analysis.css";
import "../../board/move-tree.css";
import { offerImport } from "../import/incoming";
import { useKeys, usePaste } from "../platform/use-keys";
import { ReviewPanel } from "../review/ReviewPanel";
import { useRoute } from "../router";
import { text } from "../text";
import { Desk, DeskMessage } from "../ui/Desk";
import { IconButton } from "../ui/IconButton";
import "./analysis.css";
import { AnalysisBoard } from "./AnalysisBoard";
import { AnalysisDialogs } from "./AnalysisDialogs";
import type { AnalysisDialog } from "./AnalysisDialogs";
import { BookPanel } from "./BookPanel";
import { announcementOf, subtitleOf, titleOf } from "./describe";
import { EnginePanel } from "./EnginePanel";
import { KEYS } from "./keys";
import { useLiveAnalysis } from "./live";
import { MovesPanel } from "./MovesPanel";
import { NotesPanel } from "./NotesPanel";
import { closeAnalysis, flipAnalysis, openAnalysis } from "./open";
import { useAnalysis } from "./store";
import { analysisText } from "./text";
import { Toolbar } from "./Toolbar";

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

export function AnalysisScreen() {
  const [dialog, setDialog] = useState<AnalysisDialog | null>(null);
  const { view, problem, tab } = useAnalysis();
  const title = useAnalysis(titleOf);
  const subtitle = useAnalysis(subtitleOf);
  const announcement = useAnalysis(announcementOf);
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
            {announcement}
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
