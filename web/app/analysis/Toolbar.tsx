import {
  BookOpen,
  ChartSpline,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  List,
  PenLine,
} from "lucide-react";
import { text } from "../text";
import { Action } from "../ui/Action";
import { IconButton } from "../ui/IconButton";
import { analysis } from "./open";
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
        <IconButton
          icon={ChevronFirst}
          label={text.play.first}
          className="far"
          disabled={atStart}
          onClick={() => analysis()?.goTo(0)}
        />
        <IconButton
          icon={ChevronLeft}
          label={text.play.previous}
          disabled={atStart}
          onClick={() => analysis()?.step("back")}
        />
        <IconButton
          icon={ChevronRight}
          label={text.play.next}
          disabled={atEnd}
          onClick={() => analysis()?.step("forward")}
        />
        <IconButton
          icon={ChevronLast}
          label={text.play.last}
          className="far"
          disabled={atEnd}
          onClick={() => analysis()?.goToEnd()}
        />
      </div>
    </div>
  );
}
