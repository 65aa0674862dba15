import { create } from "zustand";
import { messageOf } from "../errors";
import { clearCheckpoints } from "./checkpoints";
import { deleteGame, readGame, writeGame } from "./games";
import { unlessRefused } from "./notes";
import type { GameRecord, StoredGame } from "./record";
import { adoptUnsaved, forgetUnsaved, noteUnsaved, unsaved } from "./unsaved";

interface SaverState {
  /** Why the last save failed; `null` once everything is stored. */
  failure: string | null;
  /** Counts the changes to the database, from any tab, so that lists know when to read again. */
  changes: number;
}

/** `overruled` means that a change made in this tab was dropped in favour of `stored`. */
type Follower = (stored: StoredGame, overruled: boolean) => void;

export const useSaver = create<SaverState>(() => ({ failure: null, changes: 0 }));

const followers = new Set<Follower>();
// Firefox counts a channel as storage.
const otherTabs = unlessRefused(() => new BroadcastChannel("jackdaw.games"));
let flushing = Promise.resolve();

function countChange(): void {
  useSaver.setState(({ changes }) => ({ changes: changes + 1 }));
}

/** Has the lists of every tab read again, and any tab that plays game `id` follow it. */
export function announceChange(id = ""): void {
  otherTabs?.postMessage(id);
  countChange();
}

async function writeUnsaved(): Promise<void> {
  let failure: string | null = null;
  adoptUnsaved();
  for (const [id, entry] of unsaved) {
    const { record, baseRevision, unconfirmed } = entry;
    entry.unconfirmed = [...new Set([...unconfirmed, record.updatedAt])];
    try {
      const conflict = await writeGame(record, baseRevision, unconfirmed);
      entry.baseRevision = record.revision;
      entry.unconfirmed = [];
      if (conflict || entry.record === record) forgetUnsaved(id);
      if (conflict) for (const follow of followers) follow(conflict, true);
      else announceChange(id);
    } catch (error) {
      failure = messageOf(error);
    }
  }
  if (failure !== null) noteUnsaved();
  useSaver.setState({ failure });
}

/** Stores whatever is unsaved. It never rejects: a failure shows in {@link useSaver}. */
export function flushSaves(): Promise<void> {
  return (flushing = flushing.then(writeUnsaved));
}

/** `record.revision` must be one more than that of the record it replaces. */
export function saveGame(record: GameRecord): Promise<void> {
  const entry = unsaved.get(record.id);
  if (entry) entry.record = record;
  else unsaved.set(record.id, { record, baseRevision: record.revision - 1, unconfirmed: [] });
  return flushSaves();
}

/** The latest state of a game, stored or not. */
export async function loadGame(id: string): Promise<StoredGame | undefined> {
  const entry = unsaved.get(id);
  return entry ? { id, state: "readable", record: entry.record } : readGame(id);
}

export async function discardGame(id: string): Promise<void> {
  forgetUnsaved(id);
  await deleteGame(id);
  clearCheckpoints(id);
  announceChange(id);
}

/** Hears of games that another tab has changed. What it is given replaces this tab's version. */
export function followOtherTabs(follow: Follower): void {
  followers.add(follow);
}

/** Looks for another tab's changes to a game. */
export async function recheckGame(id: string): Promise<void> {
  // In line with the saves, so that what is read is never older than what this tab has written. A read that
  // fails loses nothing: the next save meets the other tab's revision.
  await (flushing = flushing.then(async () => {
    const stored = await readGame(id).catch(() => undefined);
    if (stored && !unsaved.has(id)) for (const follow of followers) follow(stored, false);
  }));
}

otherTabs?.addEventListener("message", ({ data: id }: MessageEvent<string>) => {
  countChange();
  // The other tab may have saved what this one could not.
  if (unsaved.has(id)) void flushSaves();
  void recheckGame(id);
});

// A page that is closing cannot wait for the database.
addEventListener("pagehide", noteUnsaved);
void flushSaves();

// After a failed save, this page may hold the only copy.
addEventListener("beforeunload", (event) => {
  if (useSaver.getState().failure !== null) event.preventDefault();
});
