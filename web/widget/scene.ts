import type { ReactNode } from "react";
import type { OfferedMove } from "../board/offered-moves";
import { START_PLACEMENT } from "../board/placement";
import type { Arrow, BoardPlay, Circle, Color, Square, Step } from "../board/types";
import type { Options } from "./options";

/** What there is to draw. */
export interface Scene {
  position: string;
  /** The side at the bottom, unless the author has chosen one. */
  facing?: Color;
  lastMove?: Step | null;
  check?: Square | null;
  arrows?: readonly Arrow[];
  circles?: readonly Circle[];
  badge?: ReactNode;
  play?: BoardPlay<OfferedMove> | null;
  /** A change drops the board's selection and its queued move. */
  resetKey?: number;
  panel?: ReactNode;
}

const EMPTY_PLACEMENT = "8";

export function playingSide({ side, orientation }: Options): Color {
  return side ?? orientation ?? "white";
}

/** What can be drawn with no rules: a diagram, or a board that queues a move while they load. */
export function sceneBeforeRules(options: Options): Scene {
  const { mode, fen, pgn, src, side, arrows, marks } = options;
  const shown = { facing: side ?? "white", resetKey: 0 };
  if (pgn ?? src) return { ...shown, position: EMPTY_PLACEMENT };
  const movable = mode === "play" ? playingSide(options) : "both";
  return {
    ...shown,
    position: fen ?? START_PLACEMENT,
    arrows,
    circles: marks,
    play: mode === "play" || mode === "analysis" ? { side: movable, moves: null } : null,
  };
}
