import { useEffect, useRef } from "react";
import type { RefObject } from "react";
import { BOARD_ENTRY } from "../../ui/board-entry";

/** Where the focus goes when each panel opens: the first of these that is there. */
const ENTRIES = {
  cast: ['[data-marks~="target"]', ".cast-panel .primary:enabled", ".cast-panel button"],
  draft: [".draft-cards button"],
};

/**
 * A panel hides what had the focus, so for someone who plays by keyboard it takes the focus with it and hands it
 * back. A tap moves nothing: a square with the focus would keep the arrow keys from the move list.
 */
export function usePanelFocus(
  table: RefObject<HTMLElement | null>,
  panel: "cast" | "draft" | undefined,
): void {
  const byKey = useRef(false);
  const opener = useRef<Element | null>(null);
  const opened = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener("keydown", () => (byKey.current = true), options);
    addEventListener("pointerdown", () => (byKey.current = false), options);
    // A screen reader clicks with no pointer.
    addEventListener(
      "click",
      ({ detail, target }) => {
        byKey.current ||= detail === 0;
        opener.current =
          (target instanceof Element && target.closest(".hand-cards button")) || opener.current;
      },
      options,
    );
    return () => listening.abort();
  }, []);

  useEffect(() => {
    const closed = opened.current && !panel;
    opened.current = panel !== undefined;
    if (!byKey.current || (!panel && !closed)) return;
    const found = (panel ? ENTRIES[panel] : [BOARD_ENTRY]).map((selector) =>
      table.current?.querySelector(selector),
    );
    const element = [closed && opener.current?.isConnected ? opener.current : null, ...found].find(Boolean);
    if (element instanceof HTMLElement) element.focus();
    if (closed) opener.current = null;
  }, [table, panel]);
}
