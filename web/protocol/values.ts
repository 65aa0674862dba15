import * as v from "valibot";
import { END_REASONS } from "./end-reasons.ts";
import { INCREMENT_MS, INITIAL_MS } from "./limits.ts";

export const whole = (min = 0, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const byColor = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.object({ white: schema, black: schema });
const urlSafe = (min: number, max: number) =>
  v.pipe(
    v.string(),
    v.regex(new RegExp(`^[\\w-]{${min},${max}}$`), `Expected ${min} to ${max} letters, digits, "_" or "-"`),
  );

export const color = v.picklist(["white", "black"]);
export const variant = v.picklist(["standard", "chess960", "arcane"]);
export const offer = v.picklist(["draw", "takeback", "rematch"]);
/** Milliseconds since 1970: by the server's clock, but for a ping's. */
export const time = v.pipe(v.number(), v.finite());

export const gameId = urlSafe(12, 12);
/** Holds a seat. The app draws it at random and stores it before sending it, so a lost reply loses nothing. */
export const token = urlSafe(32, 64);
/** Drawn at random for each request, and kept when the request is sent again. */
export const requestId = urlSafe(8, 24);

export const timeControl = v.object({
  initialMs: whole(INITIAL_MS.min, INITIAL_MS.max),
  incrementMs: whole(INCREMENT_MS.min, INCREMENT_MS.max),
});

/** All that is needed to set up the rules, with nothing left to chance. */
export const start = v.variant("variant", [
  v.object({ variant: v.literal("standard") }),
  v.object({ variant: v.literal("chess960"), number: whole(0, 959) }),
  v.object({ variant: v.literal("arcane"), deal: whole(0, 2 ** 32 - 1), version: whole(1) }),
]);

export const outcome = v.object({
  winner: v.nullable(color),
  reason: v.picklist(END_REASONS),
  result: v.picklist(["1-0", "0-1", "1/2-1/2"]),
});

export type Color = v.InferOutput<typeof color>;
export type Variant = v.InferOutput<typeof variant>;
export type Offer = v.InferOutput<typeof offer>;
export type TimeControl = v.InferOutput<typeof timeControl>;
export type Start = v.InferOutput<typeof start>;
export type Outcome = v.InferOutput<typeof outcome>;
