// Gathers the database into a backup, and merges one into it. Merging only ever adds.
import { createArcane } from "jackdaw-chess";
import * as v from "valibot";
import { withChess, withGame } from "../game/with-chess";
import { readBook } from "../storage/book";
import { addAbsent, database } from "../storage/database";
import { puzzleSchema, reviewSchema, studySchema } from "../storage/formats";
import type { Study } from "../storage/formats";
import { readGame, writeGame } from "../storage/games";
import { addImported, countUnreadableBatches, readAllImported } from "../storage/imported";
import { notationOf, parseStored } from "../storage/record";
import type { GameRecord } from "../storage/record";
import { keepAsCopy } from "../storage/studies";
import { BACKUP_FORMAT, BACKUP_KIND, decodeBackup, encodeBackup } from "./file";
import type { Backup } from "./file";

/** `leftOut` counts the stored records that this version cannot read. */
export async function makeBackup(notes: Backup["notes"]): Promise<{ file: Blob; leftOut: number }> {
  const db = await database();
  const imported = await readAllImported();
  let leftOut = await countUnreadableBatches();
  const readable = <Schema extends v.GenericSchema>(schema: Schema, values: unknown[]) => {
    const kept = values.filter((value) => v.is(schema, value));
    leftOut += values.length - kept.length;
    return kept;
  };
  const book = await readBook();
  const base64 = (bytes: ArrayBuffer) =>
    btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const file = await encodeBackup({
    kind: BACKUP_KIND,
    format: BACKUP_FORMAT,
    played: (await db.getAll("games")) as Backup["played"],
    imported,
    studies: readable(studySchema, await db.getAll("studies")),
    reviews: readable(reviewSchema, await db.getAll("reviews")),
    puzzles: readable(puzzleSchema, await db.getAll("puzzles")),
    book: book ? { name: book.name, base64: base64(book.bytes) } : null,
    notes,
  });
  return { file, leftOut };
}

/** The moves of a game, after the deal where there is one; `null` if its text does not load. */
function lineOf(record: GameRecord): Promise<string[] | null> {
  if (record.variant !== "arcane")
    return withChess((chess) =>
      chess.loadPGN(record.pgn) ? chess.getHistory().map(({ uci }) => uci) : null,
    );
  return withGame(createArcane(), (game) =>
    game.loadGame(record.notation)
      ? [String(game.getRules().deal), ...game.getHistory().map(({ action }) => action)]
      : null,
  );
}

/** Whether `later` is the same game further on, so that nothing of `earlier` goes missing with it. */
async function continues(later: GameRecord, earlier: GameRecord): Promise<boolean> {
  const [longer, shorter] = await Promise.all([later, earlier].map(lineOf));
  return !earlier.summary.outcome && Boolean(shorter?.every((move, index) => move === longer?.[index]));
}

/** For a game that is on the device as well. Returns whether it had to become a second game. */
async function mergePlayed(value: { id: string }): Promise<boolean> {
  const theirs = parseStored(value.id, value);
  const ours = await readGame(value.id);
  if (theirs.state !== "readable") return false;
  const { record } = theirs;
  if (ours?.state === "readable") {
    const { revision } = ours.record;
    if (notationOf(ours.record) === notationOf(record) || (await continues(ours.record, record)))
      return false;
    const advanced = { ...record, revision: revision + 1 };
    if ((await continues(record, ours.record)) && !(await writeGame(advanced, revision))) return false;
  }
  return (await addAbsent("games", [{ ...record, id: `${record.id}~${record.updatedAt}` }])).length === 0;
}

async function mergeStudy(study: Study): Promise<boolean> {
  const ours = await (await database()).get("studies", study.id);
  return !(v.is(studySchema, ours) && ours.pgn === study.pgn) && keepAsCopy(study);
}

/** Returns how many games it has added, and the notes, which only a page can store. */
export async function restoreBackup(file: Blob): Promise<{ added: number; notes: Backup["notes"] }> {
  const { played, imported, studies, reviews, puzzles, book, notes } = await decodeBackup(file);
  const present = await addAbsent("games", played);
  let added = played.length - present.length + (await addImported(imported)).length;
  for (const game of present) if (await mergePlayed(game)) added++;
  for (const study of await addAbsent("studies", studies)) if (await mergeStudy(study)) added++;
  await addAbsent("reviews", reviews);
  await addAbsent("puzzles", puzzles);
  if (book && !(await readBook())) {
    const bytes = Uint8Array.from(atob(book.base64), (byte) => byte.charCodeAt(0)).buffer;
    await (await database()).put("files", { name: book.name, bytes }, "book");
  }
  return { added, notes };
}
