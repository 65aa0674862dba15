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
  /** On paper, in the place of a panel that has not loaded. */
  unread?: string | null;
}

const EMPTY_PLACEMENT = "8";
const FEN_TAG = /\[FEN\s+["“]([pnbrqk1-8/]{15,71})/i;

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

/** A printout waits for no download, so a game that has not loaded is printed as its author wrote it. */
export function sceneOnPaper(options: Options): Scene {
  const { mode, fen, pgn, src } = options;
  const scene = sceneBeforeRules(options);
  const start = fen ?? (pgn && (FEN_TAG.exec(pgn)?.[1] ?? START_PLACEMENT));
  return { ...scene, position: start ?? scene.position, unread: mode === "puzzle" ? null : (pgn ?? src) };
}
