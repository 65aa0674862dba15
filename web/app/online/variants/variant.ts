import type { ByColor } from "jackdaw-chess";
import type { ReactNode } from "react";
import type { Color, Start, Variant } from "../../../protocol/index.ts";
import type { ClockReading } from "../../game/store";
import type { Player } from "../../play/parts/PlayerBar";
import type { KnownGame } from "../games";
import type { LocalGame } from "./line";

export interface TableProps {
  game: KnownGame;
  orientation: Color;
  players: ByColor<Player>;
  clock: ClockReading | null;
  viewedPly: number | null;
  onView: (ply: number | null) => void;
  footer: ReactNode;
}

/** What differs between chess and Arcane. */
export interface OnlineVariant {
  /** Draws the game, and takes the user's actions. */
  Table: (props: TableProps) => ReactNode;
  /** For a game that has yet to begin, where the variant needs explaining. */
  HowToPlay?: (props: { game: KnownGame }) => ReactNode;
  create: (start: Start) => Promise<LocalGame>;
}

const chess = async () => (await import("./chess")).chess;

export const loadVariant: Record<Variant, () => Promise<OnlineVariant>> = {
  standard: chess,
  chess960: chess,
  arcane: async () => (await import("./arcane")).arcane,
};
