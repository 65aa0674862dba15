import type { ArcaneSnapshot, Color } from "jackdaw-chess";
import { Hourglass } from "lucide-react";
import type { ClockReading } from "../../game/store";
import { Captures, PlayerBar } from "../../play/parts/PlayerBar";
import type { Player } from "../../play/parts/PlayerBar";
import { CardToken } from "../cards/SpellCard";
import { arcaneText } from "../text";

/** Summons and sacrifices make a row of captures misleading, so only the balance is shown. */
const NO_CAPTURES = { white: [], black: [] };

interface SeatProps {
  side: Color;
  place: "top" | "bottom";
  player: Player;
  shown: ArcaneSnapshot;
  toMove: boolean;
  clock: ClockReading | null;
  onShowHand: () => void;
}

/** A player's bar, with their cooldown and their hand in miniature. */
export function Seat({ shown, onShowHand, ...bar }: SeatProps) {
  const { side } = bar;
  const cards = shown.hands[side];
  const cooldown = shown.cooldowns[side];
  const details = (
    <>
      {cooldown > 0 && (
        <span className="cooldown" role="img" aria-label={arcaneText.hand.cooldown(cooldown)}>
          <Hourglass size={12} />
          {cooldown}
        </span>
      )}
      <Captures side={side} material={{ captured: NO_CAPTURES, balance: shown.balance }} />
    </>
  );
  return (
    <PlayerBar {...bar} details={details}>
      {cards.length > 0 && (
        <button
          className="mini-hand"
          aria-label={arcaneText.hand.summary(
            side,
            cards.map(({ name }) => name),
          )}
          onClick={onShowHand}
        >
          {cards.map((card, index) => (
            <CardToken key={index} card={card} />
          ))}
        </button>
      )}
    </PlayerBar>
  );
}
