import type { ReactNode } from "react";
import { text } from "../../text";
import { claimFocus } from "../../ui/claim-focus";
import "./ending.css";

interface EndingProps {
  /** Such as "1-0"; `null` for a game that ended without one. */
  result: string | null;
  verdict: string;
  reason: string;
  /** Icon buttons, beside the verdict. */
  tools?: ReactNode;
  /** Buttons for what comes next. */
  children: ReactNode;
}

/** Takes the place of the actions, and leaves the final position in view. */
export function Ending({ result, verdict, reason, tools, children }: EndingProps) {
  return (
    <section className="ending" aria-label={text.play.ending} tabIndex={-1} ref={claimFocus}>
      <div className="ending-summary">
        {result && <span className="ending-result">{text.status.result({ result })}</span>}
        <p className="grow">
          <strong>{verdict}</strong>
          <small>{reason}</small>
        </p>
        {tools}
      </div>
      <div className="button-row">{children}</div>
    </section>
  );
}
