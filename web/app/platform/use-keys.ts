import { useEffect } from "react";

/** By `KeyboardEvent.key`, with "Mod+" before it for Ctrl or ⌘. */
export type Keys = Partial<Record<string, () => void>>;

/** An open dialog, or a field being typed in, keeps its keys and its pastes. */
function isTaken({ target, defaultPrevented }: Event): boolean {
  const typing = target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");
  return defaultPrevented || typing || document.querySelector("dialog[open]") !== null;
}

/** Shortcuts for the keys that the board has not taken. */
export function useKeys(keys: Keys): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const key = event.key.length === 1 && event.shiftKey ? event.key.toUpperCase() : event.key;
      const action = keys[(event.ctrlKey || event.metaKey ? "Mod+" : "") + key];
      if (!action || event.altKey || isTaken(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [keys]);
}

export function usePaste(take: (pasted: string) => void): void {
  useEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text");
      if (pasted && !isTaken(event)) take(pasted);
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, [take]);
}
