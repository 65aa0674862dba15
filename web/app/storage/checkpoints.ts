// The time spent since a game's last save. It is kept apart from the record because a page that is closing
// cannot wait for IndexedDB, and because a ticking clock must not look like a change to other tabs.
import * as v from "valibot";
import { note } from "./notes";
import { byColor, milliseconds } from "./record";

export const CHECKPOINT_EVERY_MS = 1000;

export const clockCheckpoint = (id: string) =>
  note("localStorage", `clock.${id}`, v.object({ revision: v.number(), remainingMs: byColor(milliseconds) }));

/** For the Arcane draft that is due after `ply` actions. */
export const draftCheckpoint = (id: string) =>
  note("localStorage", `draft.${id}`, v.object({ ply: v.number(), spentMs: milliseconds }));

export function clearCheckpoints(id: string): void {
  clockCheckpoint(id).clear();
  draftCheckpoint(id).clear();
}
