import type { ReactNode } from "react";
import type { Color } from "../../board/types";

interface StatusProps {
  /** A side gets a disc of its colour. */
  tone?: Color | "good" | "bad" | undefined;
  headline: string;
  /** Set at the far end of the line. */
  aside?: ReactNode;
}

export function Status({ tone, headline, aside }: StatusProps) {
  return (
    <div className="status" part="status" data-tone={tone}>
      <b role="status">{headline}</b>
      {aside && <small>{aside}</small>}
    </div>
  );
}
