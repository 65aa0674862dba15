import { useEffect, useRef } from "react";
import { cue } from "../../platform/feedback";
import type { Moment } from "../view";

/** Sounds each action as it is played. */
export function useSounds({ ply, lastAction }: Moment): void {
  const heard = useRef(ply);
  useEffect(() => {
    const fresh = ply > heard.current;
    heard.current = ply;
    if (!fresh || !lastAction) return;
    const { kind, check, events } = lastAction;
    if (kind !== "move") cue(kind);
    else cue(check ? "check" : events.some(({ type }) => type === "captured") ? "capture" : "move");
  }, [ply, lastAction]);
}
