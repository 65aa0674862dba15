import { useEffect } from "react";
import { stepView, viewPly } from "../game/store";
import type { OpenDialog } from "./PlayDialogs";

const KEYS: Partial<Record<string, () => void>> = {
  ArrowLeft: () => stepView(-1),
  ArrowRight: () => stepView(1),
  Home: () => viewPly(0),
  End: () => viewPly(Infinity),
};

const inDialog = () => document.querySelector("dialog[open]") !== null;

/** Keys that the board has not taken step through the game, and pasting offers to load the text. */
export function useShortcuts(openDialog: OpenDialog): void {
  useEffect(() => {
    const listening = new AbortController();
    const onKeyDown = (event: KeyboardEvent) => {
      const action = KEYS[event.key];
      if (!action || event.defaultPrevented || event.altKey || event.metaKey || inDialog()) return;
      event.preventDefault();
      action();
    };
    const onPaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text");
      if (pasted && !inDialog()) openDialog({ kind: "transfer", pasted });
    };
    addEventListener("keydown", onKeyDown, listening);
    addEventListener("paste", onPaste, listening);
    return () => listening.abort();
  }, [openDialog]);
}
