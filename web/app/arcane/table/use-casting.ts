import type { ArcaneCast, CardId, HeldCard, PlayedAction, Square } from "jackdaw-chess";
import { useState } from "react";
import { aim, tapped, tapsOf } from "./aiming";
import type { Aiming } from "./aiming";
import { useChange } from "./use-change";

export interface Casting {
  /** The card that has been taken up, to be read or cast. */
  card: HeldCard | null;
  /** `null` unless that card can be cast now. */
  aiming: Aiming | null;
  open: (card: CardId) => void;
  pick: (square: Square) => void;
  close: () => void;
}

/** `casts` are those that the user may make now. A hint takes its card up, ready to confirm. */
export function useCasting(
  hand: HeldCard[],
  casts: ArcaneCast[],
  hint: PlayedAction | null,
  resetKey: unknown,
): Casting {
  const [held, setHeld] = useState<{ id: CardId; taps: Square[] } | null>(null);
  useChange(resetKey, () => setHeld(null));
  useChange(hint, () => {
    const cast = casts.find(({ action }) => action === hint?.action);
    if (hint) setHeld(cast ? { id: cast.card, taps: tapsOf(cast) } : null);
  });
  const card = hand.find(({ id }) => id === held?.id) ?? null;
  if (held && !card) setHeld(null);
  const own = casts.filter((cast) => cast.card === card?.id);
  return {
    card,
    aiming: held && own.length > 0 ? aim(own, held.taps) : null,
    open: (id) => setHeld({ id, taps: [] }),
    pick: (square) => setHeld((now) => now && { ...now, taps: tapped(own, now.taps, square) }),
    close: () => setHeld(null),
  };
}
