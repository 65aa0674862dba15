import type { Card } from "jackdaw-chess";
import { createContext, useContext } from "react";

/** Whether the game has a clock. */
export const Timed = createContext(true);

/** Without a clock, a gift of time is no cost, and the card does not show it as one. */
export function useCardAsShown(card: Card): Card {
  const timed = useContext(Timed);
  return timed || card.sideEffect !== "clock-gift" ? card : { ...card, sideEffect: "none" };
}
