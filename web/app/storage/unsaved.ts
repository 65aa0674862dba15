// Games that the database does not hold yet. They outlive their screen, so that a failed save can be retried from
// anywhere. Web Storage, which has room of its own and is written at once, lets them outlive the page too.
import * as v from "valibot";
import { note, noteNames } from "./notes";
import { gameRecord } from "./record";
import type { StoredGame } from "./record";

const NOTE_PREFIX = "unsaved.";
const schema = v.object({
  record: gameRecord,
  baseRevision: v.number(),
  // The `updatedAt` of each write since then. One may have landed after its page closed.
  unconfirmed: v.array(v.number()),
});
const noteOf = (id: string) => note("localStorage", NOTE_PREFIX + id, schema);

export const unsaved = new Map<string, v.InferOutput<typeof schema>>();

/** Newest first. */
export function listUnsaved(): StoredGame[] {
  return Array.from(unsaved, ([id, { record }]) => ({ id, state: "readable" as const, record })).sort(
    (a, b) => b.record.updatedAt - a.record.updatedAt,
  );
}

export function forgetUnsaved(id: string): void {
  unsaved.delete(id);
  noteOf(id).clear();
}

/** Takes on what an earlier page or another tab could not save, where that is further on. */
export function adoptUnsaved(): void {
  for (const name of noteNames(NOTE_PREFIX)) {
    const id = name.slice(NOTE_PREFIX.length);
    const noted = noteOf(id).read();
    if (noted && noted.record.revision > (unsaved.get(id)?.record.revision ?? 0)) unsaved.set(id, noted);
  }
}

export function noteUnsaved(): void {
  for (const [id, entry] of unsaved) noteOf(id).write(entry);
}
