import { BookOpen, ChartSpline, List, PenLine } from "lucide-react";
import { Action } from "../ui/Action";
import { StepButtons } from "../ui/StepButtons";
import { STEPS } from "./keys";
import { currentNode, showTab, TABS, useAnalysis } from "./store";
import { analysisText } from "./text";

const ICONS = { moves: List, review: ChartSpline, notes: PenLine, book: BookOpen };

export function Toolbar() {
  const shown = useAnalysis((state) => state.tab);
  const atStart = useAnalysis((state) => state.cursor === 0);
  const atEnd = useAnalysis((state) => !currentNode(state)?.children.length);

  return (
    <div className="desk-foot analysis-toolbar">
      <div className="actions" role="group" aria-label={analysisText.panels}>
        {TABS.map((tab) => (
          <Action
            key={tab}
            icon={ICONS[tab]}
            label={analysisText.tabs[tab]}
            pressed={tab === shown}
            onClick={() => showTab(tab)}
          />
        ))}
      </div>
      <div className="steps">
        <StepButtons steps={STEPS} atStart={atStart} atEnd={atEnd} />
      </div>
    </div>
  );
}
