import type { ClockState, Color } from "jackdaw-chess";
import { opposite } from "../game/setup";
import { addAbsent } from "./database";
import { makeRecord } from "./record";
import type { GameFields } from "./record";
import { announceChange } from "./saver";

/** Adds a game that has ended online to the library. One that is there already stays as it is. */
export async function keepOnlineGame(
  id: string,
  userSide: Color,
  fields: GameFields,
  clock: ClockState | null,
): Promise<void> {
  const opponent = { kind: "online", color: opposite(userSide) } as const;
  await addAbsent("games", [makeRecord(fields, { id, revision: 1, opponent, clock, paused: false })]);
  announceChange(id);
}
