import type { Color, MoveInput } from "jackdaw-chess";
import type { ReactNode } from "react";
import { Board } from "../../board";
import type { Step } from "../../board";
import { useSettings } from "../settings/store";
import { text } from "../text";
import type { View } from "./store";

/** The squares of a UCI move, to draw it. */
export const stepOf = (uci: string): Step => ({ from: uci.slice(0, 2), to: uci.slice(2, 4) });

interface ViewBoardProps {
  view: View;
  orientation: Color;
  /** Without it, no piece can be moved. */
  onMove: ((move: MoveInput) => void) | null;
  /** The overlay. */
  children: ReactNode;
}

export function ViewBoard({ view, orientation, onMove, children }: ViewBoardProps) {
  const { coordinates, autoQueen } = useSettings();
  return (
    <Board
      position={view.fen}
      orientation={orientation}
      text={text.board}
      play={onMove && view.play}
      onMove={({ from, to, promoteTo }) => onMove?.({ from, to, promotion: promoteTo })}
      resetKey={view.fen}
      lastMove={view.lastMove}
      check={view.check}
      coordinates={coordinates}
      autoPromote={autoQueen}
      overlay={children}
    />
  );
}
