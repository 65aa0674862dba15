// What the library stores beside the played games. Each value names its format.
import type { Review, ReviewedMove } from "jackdaw-chess";
import * as v from "valibot";
import { InputError } from "../errors";
import { errorText } from "../text";
import { color, milliseconds, whole, whyUnreadable } from "./record";

/** Raise it with any change that an older app would misread, and convert the older formats here. */
export const LIBRARY_FORMAT = 1;

const format = v.literal(LIBRARY_FORMAT);
const count = whole(0, Number.MAX_SAFE_INTEGER);
const strings = v.array(v.string());
const maybeNumber = v.nullable(v.number());
const each = <Key extends string, Schema extends v.GenericSchema>(keys: readonly Key[], schema: Schema) =>
  v.object(v.entriesFromList(keys, schema));

/** All that the library lists and searches of a game. What is unknown is `""`. */
export const entrySchema = v.object({
  ...each(["id", "white", "black", "event", "result", "eco", "opening", "fen"], v.string()).entries,
  /** "2024-03-09T18:30:00", cut short where the tags end. */
  date: v.string(),
  plies: count,
  broken: v.boolean(),
});
export const batchSchema = v.object({ format, entries: v.array(entrySchema) });
export const batchTextsSchema = v.object({ format, pgns: strings });

/** A game as the user has annotated it. The game that it began from stays as it was. */
export const studySchema = v.object({
  format,
  id: v.string(),
  pgn: v.string(),
  updatedAt: milliseconds,
  /** The revision of the played game that it holds; 0 for any other game. */
  playedRevision: count,
});

export const PHASES = ["opening", "middlegame", "endgame"] as const;
export const FAULTS = ["inaccuracy", "mistake", "blunder", "missedMate"] as const;
export const LABELS = ["book", "best", "onlyMove", "good", ...FAULTS] as const;

const evaluation = v.object({ centipawns: maybeNumber, mate: maybeNumber, winPercent: v.number() });
const line = v.object({ uci: strings, san: strings });
const reviewedMove: v.GenericSchema<ReviewedMove> = v.object({
  ...each(["ply", "moveNumber", "loss", "accuracy"], v.number()).entries,
  ...each(["uci", "san", "fenBefore"], v.string()).entries,
  color,
  phase: v.picklist(PHASES),
  label: v.picklist(LABELS),
  nag: maybeNumber,
  before: evaluation,
  after: evaluation,
  isAcceptable: v.boolean(),
  best: line,
  reply: line,
  explanation: v.nullable(v.string()),
});
const side = v.object({
  accuracy: maybeNumber,
  accuracyByPhase: each(PHASES, maybeNumber),
  counts: each(LABELS, count),
});
const review: v.GenericSchema<Review> = v.object({
  format: v.literal(1),
  moves: v.array(reviewedMove),
  white: side,
  black: side,
  keyMoments: v.array(count),
});
export const reviewSchema = v.object({ format, id: v.string(), review });

export const puzzleSchema = v.object({
  format,
  id: v.string(),
  gameId: v.string(),
  mistake: reviewedMove,
  /** How often in a row it has been solved at the first try. */
  streak: count,
  dueAt: milliseconds,
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Study = v.InferOutput<typeof studySchema>;
export type Puzzle = v.InferOutput<typeof puzzleSchema>;

/** The value itself, or an {@link InputError} that says whether it is damaged or too new. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferInput<Schema> {
  if (v.is(schema, value)) return value;
  throw new InputError(errorText[whyUnreadable(value, LIBRARY_FORMAT)]);
}
