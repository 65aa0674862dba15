// The seats that this browser holds. They are in Web Storage because a move must be kept the moment it is made.
import * as v from "valibot";
import { create } from "zustand";
import type { Color } from "../../protocol/index.ts";
import { keepStorage } from "../storage/database";
import { note, noteNames } from "../storage/notes";
import type { Note } from "../storage/notes";
import { logSchema, seatSchema } from "./client/ports";
import type { GameStorage } from "./client/ports";

/** How long a finished game's seat is kept, for a rematch. */
const KEEP_ENDED_MS = 7 * 24 * 60 * 60_000;
const SEAT = "online.seat.";

/** Noted once a game is over and in the library, so that it goes there only once. */
const endedSchema = v.object({ format: v.literal(1), at: v.number(), awaitsRematch: v.boolean() });

export interface SeatNotes extends GameStorage {
  ended: Note<v.InferOutput<typeof endedSchema>>;
}

export function notesOf(id: string): SeatNotes {
  return {
    seat: note("localStorage", SEAT + id, seatSchema),
    log: note("localStorage", `online.log.${id}`, logSchema),
    ended: note("localStorage", `online.ended.${id}`, endedSchema),
  };
}

const seatedGames = () => noteNames(SEAT).map((name) => name.slice(SEAT.length));

function findOpenSeats(): string[] {
  return seatedGames().filter((id) => {
    const { seat, ended } = notesOf(id);
    return seat.read() && (ended.read()?.awaitsRematch ?? true);
  });
}

/** The games that may yet call for a move. */
export const useOpenSeats = create(() => ({ ids: findOpenSeats() }));

export function recountSeats(): void {
  const ids = findOpenSeats();
  if (ids.join() !== useOpenSeats.getState().ids.join()) useOpenSeats.setState({ ids });
}

/** Tokens that have just been given a seat, for a browser whose storage will not take them. */
export const freshTokens = new Map<string, string>();

/** Returns `false`, and changes nothing, if this browser holds another seat in the game. */
export function takeSeat(id: string, token: string, color: Color | null): boolean {
  const { seat } = notesOf(id);
  const held = seat.read();
  if (held?.token === token) return true;
  if (held?.color) return false;
  seat.write({ format: 1, token, color, pending: [] });
  freshTokens.set(id, token);
  keepStorage();
  recountSeats();
  return true;
}

export function forgetSeat(id: string): void {
  const { seat, log, ended } = notesOf(id);
  for (const each of [seat, log, ended]) each.clear();
  recountSeats();
}

export function forgetOldSeats(): void {
  for (const id of seatedGames()) {
    const ended = notesOf(id).ended.read();
    if (ended && Date.now() - ended.at > KEEP_ENDED_MS) forgetSeat(id);
  }
}

addEventListener("storage", recountSeats);
