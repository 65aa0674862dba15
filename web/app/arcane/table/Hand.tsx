import type { ArcaneRules, ArcaneSnapshot, CardId, CastObstacle, Color } from "jackdaw-chess";
import { Layers, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { NamedCard } from "../cards/SpellCard";
import { arcaneText } from "../text";

const words = arcaneText.hand;

/** Obstacles that say nothing of the card, which would only make the hand flicker from turn to turn. */
const PASSING: CastObstacle[] = ["not-your-turn", "drafting", "game-over"];

/** Why a card cannot be cast; `null` if nothing in the position stops it. */
export function obstacleOf(obstacle: CastObstacle | null, shown: ArcaneSnapshot, side: Color): string | null {
  return obstacle && words.obstacle(obstacle, shown.cooldowns[side]);
}

interface HandProps {
  side: Color;
  shown: ArcaneSnapshot;
  rules: ArcaneRules;
  onOpen: (card: CardId) => void;
  onOffers: () => void;
  /** In place of the cards. */
  children?: ReactNode;
}

/** The cards of the side that the user plays. Each has a slot of its own size, so a tap never hits a neighbour. */
export function Hand({ side, shown, rules, onOpen, onOffers, children }: HandProps) {
  const cards = shown.hands[side];
  const next = shown.nextDraft[side];
  return (
    <div className="hand" role="group" aria-label={words.of(side)}>
      {children || (
        <div
          className="hand-cards"
          style={{ gridTemplateColumns: `repeat(${rules.handLimit}, minmax(0, 1fr))` }}
        >
          {cards.length === 0 && <small>{next ? words.nextCards(next) : words.empty}</small>}
          {cards.map((card, index) => {
            const why = obstacleOf(card.obstacle, shown, side);
            const blocked = card.obstacle !== null && !PASSING.includes(card.obstacle);
            return (
              <button key={index} data-blocked={blocked} onClick={() => onOpen(card.id)}>
                <NamedCard remark={why} card={card} rules={rules} face="small" />
                {blocked && <Lock className="card-badge" />}
              </button>
            );
          })}
        </div>
      )}
      <button className="hand-offers tappable" title={words.offers} onClick={onOffers}>
        <Layers size={20} />
        <span className="spoken">{words.offers}</span>
        {next && words.nextDraft(next)}
      </button>
    </div>
  );
}
