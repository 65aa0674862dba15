import { randomInt } from "node:crypto";
import type { Request } from "../../protocol/index.ts";
import type { Decision } from "./entry.ts";
import type { Game } from "./game.ts";
import { drawStart } from "./rules.ts";
import { holderOf } from "./seats.ts";

export async function newGame(request: Extract<Request, { type: "create" }>): Promise<Decision> {
  const { id, token, variant, control, color } = request;
  const by = color === "random" ? (randomInt(2) ? "white" : "black") : color;
  const start = await drawStart(variant);
  return { type: "created", request: id, by, start, control, seats: { [by]: holderOf(token) } };
}

/** Colours are swapped. Chess960 keeps its start, to be played from the other side; Arcane gets a new deal. */
export async function rematchOf({ created: { start, control }, seats }: Game): Promise<Decision> {
  return {
    type: "created",
    by: null,
    start: start.variant === "arcane" ? await drawStart("arcane") : start,
    control,
    seats: { white: seats.black, black: seats.white },
  };
}
