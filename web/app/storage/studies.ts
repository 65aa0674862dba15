// The user's annotations of a game, and its review. Both are stored under the game's id.
import type { Review } from "jackdaw-chess";
import * as v from "valibot";
import { database } from "./database";
import { describeGame } from "./entry";
import { checked, LIBRARY_FORMAT, reviewSchema, studySchema } from "./formats";
import type { Study } from "./formats";
import { addImported } from "./imported";

/** The id of the analysis board when it holds no game of the library. */
export const SCRATCH = "scratch";

/** Where the browser refuses storage there is none, so that games can still be analysed. */
export async function readStudy(id: string): Promise<Study | undefined> {
  const value = await (await database().catch(() => null))?.get("studies", id);
  return value === undefined ? undefined : checked(studySchema, value);
}

/** Returns the study that it has replaced. */
export async function writeStudy(study: Study): Promise<Study | undefined> {
  const { store, done } = (await database()).transaction("studies", "readwrite");
  const [replaced] = await Promise.all([store.get(study.id), store.put(study), done]);
  return v.is(studySchema, replaced) ? replaced : undefined;
}

/** Makes a study a game of its own, where it would otherwise be lost. Doing so twice makes one game. */
export async function keepAsCopy({ id, pgn, updatedAt }: Study): Promise<boolean> {
  return (await addImported([await describeGame(pgn, `${id}~${updatedAt}`)])).length > 0;
}

/** A review that cannot be read counts as none, since it can be made again. */
export async function readReview(id: string): Promise<Review | null> {
  const value = await (await database()).get("reviews", id);
  return v.is(reviewSchema, value) ? value.review : null;
}

export async function writeReview(id: string, review: Review): Promise<void> {
  await (await database()).put("reviews", { format: LIBRARY_FORMAT, id, review });
}

export async function deleteReview(id: string): Promise<void> {
  await (await database()).delete("reviews", id);
}

export async function listReviewed(): Promise<Set<string>> {
  return new Set(await (await database()).getAllKeys("reviews"));
}
