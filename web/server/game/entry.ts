import * as v from "valibot";
import { gameEvent, type GameEvent } from "../../protocol/index.ts";

/** Raise it with any change that an older server would misread, and convert the older formats here. */
export const FORMAT = 1;

const schema = v.object({
  format: v.literal(FORMAT),
  event: gameEvent,
  /** The holders of the seats that this event fills. They are kept apart from the event, which all may see. */
  seats: v.optional(v.object({ white: v.optional(v.string()), black: v.optional(v.string()) })),
});

/** One line of a game's log. */
export type Entry = v.InferOutput<typeof schema>;
export type Seats = NonNullable<Entry["seats"]>;

type Unnumbered<Event> = Event extends unknown ? Omit<Event, "seq" | "at"> : never;
/** An event before it has its place in the log. */
export type Decision = Unnumbered<GameEvent> & { seats?: Seats };

export function toEntry({ seats, ...decision }: Decision, seq: number, at: number): Entry {
  return { format: FORMAT, event: { ...decision, seq, at }, ...(seats && { seats }) };
}

/** A log that this server cannot replay. It is left as it is. */
export class UnreadableLog extends Error {}

export function parseEntry(stored: unknown): Entry {
  const result = v.safeParse(schema, stored);
  if (result.success) return result.output;
  throw new UnreadableLog(`An entry is damaged or of a newer format, at "${v.getDotPath(result.issues[0])}"`);
}
