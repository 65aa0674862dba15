import type { ReactNode, Ref } from "react";
import "../../play/play.css";
import { Timed } from "../cards/timed";
import "./table.css";

interface TableFrameProps {
  className?: string | undefined;
  /** The panel that lies over the rows below the board. */
  panel?: "cast" | "draft" | undefined;
  timed?: boolean;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}

/** The play screen's layout, with a row for the hand. */
export function TableFrame({ className = "", panel, timed = false, ref, children }: TableFrameProps) {
  return (
    <main ref={ref} className={`screen play arcane ${className}`}>
      <div className="play-layout" data-panel={panel}>
        <Timed value={timed}>{children}</Timed>
      </div>
    </main>
  );
}
