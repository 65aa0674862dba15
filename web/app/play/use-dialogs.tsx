import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import { useGame } from "../game/store";
import { usePaste } from "../platform/use-keys";
import { PlayDialogs } from "./PlayDialogs";
import type { OpenDialog, PlayDialog } from "./PlayDialogs";

/** The open dialog, and the way to open one. A paste opens one too. */
export function useDialogs(position: string): [ReactNode, OpenDialog] {
  const [dialog, setDialog] = useState<PlayDialog | null>(null);
  usePaste((pasted) => setDialog({ kind: "transfer", pasted }));
  // What it asks was about the game that has just been closed.
  useEffect(() => useGame.subscribe((game, before) => before.record && !game.record && setDialog(null)), []);
  return [
    dialog && <PlayDialogs dialog={dialog} position={position} onClose={() => setDialog(null)} />,
    setDialog,
  ];
}
