// All that the client needs of its surroundings. A browser supplies them, or a simulation.
import * as v from "valibot";
import { command, gameEvent, gameState, requestId, token } from "../../../protocol/index.ts";
import type { Note } from "../../storage/notes.ts";
import { color } from "../../storage/record.ts";

export interface Socket {
  send(text: string): void;
  close(): void;
}

/** Opens a socket to the server. It must not call back before it has returned. */
export type Dial = (listener: { onMessage(text: string): void; onClose(): void }) => Socket;

export interface Clock {
  /** Milliseconds since 1970, by this device. It may be wrong, and may jump. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => clearTimeout(timer);
  },
};

const format = v.literal(1);

/** A command that the server has not been seen to store. `ply` is how many actions came before it. */
const pending = v.object({ id: requestId, seen: v.number(), ply: v.number(), command });

/** `color` is `null` until the server has said which seat the token holds. */
export const seatSchema = v.object({ format, token, color: v.nullable(color), pending: v.array(pending) });
export const logSchema = v.object({ format, events: v.array(gameEvent), state: gameState });

export type Pending = v.InferOutput<typeof pending>;
export type Seat = v.InferOutput<typeof seatSchema>;
export type Log = v.InferOutput<typeof logSchema>;

/** What a device keeps of one game. Several tabs may share it. */
export interface GameStorage {
  seat: Note<Seat>;
  /** A copy of the server's log, so that a game in progress opens offline. */
  log: Note<Log>;
}
