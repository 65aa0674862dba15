// What a player's device does when a game is over.
import { opposite } from "../game/setup";
import { showToast } from "../ui/toast";
import { archive } from "./archive";
import { isOver } from "./client/log";
import type { KnownGame } from "./games";
import { notesOf, recountSeats, takeSeat } from "./seats";
import { onlineText } from "./text";

const archiving = new Map<string, Promise<void>>();

/** Resolves when the game is in the library, or has been there. After a failure, the next call tries again. */
function archiveOnce(game: KnownGame): Promise<void> {
  const { id } = game;
  if (notesOf(id).ended.read()) return Promise.resolve();
  const work = archiving.get(id) ?? archive(game);
  archiving.set(id, work);
  work.catch(() => archiving.delete(id));
  return work;
}

/** It is called at every change, and does each thing once. */
export function windUp(game: KnownGame): void {
  const { id, token, seat, state, pending } = game;
  if (!seat || !token || !isOver(state)) return;
  if (state.next) takeSeat(state.next, token, opposite(seat));
  const { ended } = notesOf(id);
  const awaitsRematch = !state.next && (state.offers.rematch === seat || pending.length > 0);
  archiveOnce(game).then(
    () => {
      ended.write({ format: 1, at: ended.read()?.at ?? Date.now(), awaitsRematch });
      recountSeats();
    },
    (error: unknown) => {
      console.error(error);
      showToast(onlineText.errors.notArchived, "error");
    },
  );
}
