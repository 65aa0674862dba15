import * as v from "valibot";
import { TOP_LEVEL } from "../../../bindings/search/levels";
import { END_REASONS } from "../../protocol/end-reasons.ts";

/**
 * The newest format. Raise it with any change that an older app would misread, and convert the older formats here.
 * Format 2 adds Arcane games and online opponents. Other games stay in format 1, which older apps can open.
 */
export const FORMAT = 2;
export const MAX_LEVEL = TOP_LEVEL;
export const MAX_DEPTH = 64;

export const whole = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const byColor = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.object({ white: schema, black: schema });
export const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));
export const color = v.picklist(["white", "black"]);

const opponent = v.variant("kind", [
  v.object({ kind: v.literal("human") }),
  v.object({ kind: v.literal("online"), color }),
  v.object({
    kind: v.literal("computer"),
    color,
    strength: v.union([v.object({ level: whole(1, MAX_LEVEL) }), v.object({ depth: whole(1, MAX_DEPTH) })]),
  }),
]);

const outcome = v.object({
  winner: v.nullable(color),
  reason: v.picklist([...END_REASONS, "unknown"]),
  result: v.picklist(["1-0", "0-1", "1/2-1/2"]),
});

const anyGame = {
  id: v.string(),
  /** Grows with every change. A save goes through only over the revision that it was based on. */
  revision: whole(1, Number.MAX_SAFE_INTEGER),
  updatedAt: milliseconds,
  opponent,
  clock: v.nullable(
    v.object({
      control: byColor(
        v.object({ initialMs: v.pipe(milliseconds, v.minValue(1)), incrementMs: milliseconds }),
      ),
      remainingMs: byColor(milliseconds),
      turn: v.nullable(color),
    }),
  ),
  paused: v.boolean(),
  /** Follows from the game's text. It lets lists, and the board, be drawn without the rules. */
  summary: v.object({
    fen: v.string(),
    turn: color,
    plies: whole(0, Number.MAX_SAFE_INTEGER),
    outcome: v.nullable(outcome),
  }),
};

export const gameRecord = v.variant("variant", [
  v.object({
    ...anyGame,
    format: v.picklist([1, FORMAT]),
    variant: v.picklist(["standard", "chess960"]),
    /** The game itself: start, moves, tags and result. */
    pgn: v.string(),
  }),
  v.object({
    ...anyGame,
    format: v.literal(FORMAT),
    variant: v.literal("arcane"),
    /** The game itself, as `getGame` writes it. */
    notation: v.string(),
  }),
]);

export type GameRecord = v.InferOutput<typeof gameRecord>;
export type ArcaneRecord = Extract<GameRecord, { variant: "arcane" }>;
export type ChessRecord = Exclude<GameRecord, ArcaneRecord>;
/** The fields of a record that follow from the game on the board. */
export type GameFields =
  | Pick<ChessRecord, "variant" | "pgn" | "summary" | "updatedAt">
  | Pick<ArcaneRecord, "variant" | "notation" | "summary" | "updatedAt">;
export type GameOutcome = v.InferOutput<typeof outcome>;
export type Opponent = GameRecord["opponent"];
export type Strength = Extract<Opponent, { kind: "computer" }>["strength"];

export const notationOf = (record: GameRecord): string =>
  record.variant === "arcane" ? record.notation : record.pgn;

/** A record in the oldest format that can hold it. */
export function makeRecord(
  fields: GameFields,
  rest: Pick<GameRecord, "id" | "revision" | "opponent" | "clock" | "paused">,
): GameRecord {
  if (fields.variant === "arcane") return { ...rest, ...fields, format: FORMAT };
  return { ...rest, ...fields, format: rest.opponent.kind === "online" ? FORMAT : 1 };
}

/** What the database holds under an id. Nothing ever writes over one that is not readable. */
export type StoredGame =
  { id: string; state: "readable"; record: GameRecord } | { id: string; state: "damaged" | "newer" };

export function parseStored(id: string, value: unknown): StoredGame {
  if (v.is(gameRecord, value)) return { id, state: "readable", record: value };
  return { id, state: whyUnreadable(value, FORMAT) };
}

export function whyUnreadable(value: unknown, format: number): "newer" | "damaged" {
  return v.is(v.object({ format: v.pipe(v.number(), v.gtValue(format)) }), value) ? "newer" : "damaged";
}
