import type { PlayedAction } from "jackdaw-chess";
import { create } from "zustand";
import type { ArcaneView } from "../view";

/** What the open game adds to `useGame`. Only its session writes it. */
interface ArcaneState {
  view: ArcaneView | null;
  hint: PlayedAction | null;
  /** When the draft is made for the user, by `Date.now()`. */
  draftDeadline: number | null;
}

export const NO_ARCANE: ArcaneState = { view: null, hint: null, draftDeadline: null };

export const useArcane = create<ArcaneState>(() => NO_ARCANE);
