import type { ArcaneRules, Card, Rarity, SideEffect } from "jackdaw-chess";
import { Hourglass, Snowflake, Timer } from "lucide-react";
import { CardArt } from "../art/CardArt";
import { SILHOUETTES } from "../art/shapes";
import { arcaneText } from "../text";
import "./cards.css";
import { useCardAsShown } from "./timed";

const words = arcaneText.card;
const GEMS: Record<Rarity, number> = { common: 1, uncommon: 2, rare: 3, legendary: 4 };
const VICTIMS: Partial<Record<SideEffect, ("p" | "n" | "b" | "r")[]>> = {
  "sacrifice-pawn": ["p"],
  "sacrifice-minor": ["n", "b"],
  "sacrifice-rook": ["r"],
};

/** Rarity as a count, which needs no colour. */
function Gems({ rarity }: { rarity: Rarity }) {
  return (
    <span className="card-gems">
      {Array.from({ length: GEMS[rarity] }, (_, index) => (
        <i key={index} />
      ))}
    </span>
  );
}

function CostSign({ effect }: { effect: SideEffect }) {
  if (effect === "freeze-own") return <Snowflake />;
  if (effect === "clock-gift") return <Timer />;
  return VICTIMS[effect]?.map((piece) => (
    <svg key={piece} viewBox="3 1 18 21" className="card-victim" aria-hidden>
      <path d={SILHOUETTES[piece]} />
    </svg>
  ));
}

interface SpellCardProps {
  card: Card;
  rules: ArcaneRules;
  /** With signs alone, with the spell too, or with everything in words. */
  face: "small" | "brief" | "full";
}

export function SpellCard({ card, rules, face }: SpellCardProps) {
  const { sideEffect, cooldown } = useCardAsShown(card);
  return (
    <span className="spell-card" data-rarity={card.rarity} data-face={face} aria-hidden={face !== "full"}>
      <CardArt card={card.id} />
      <Gems rarity={card.rarity} />
      <strong className="card-name">
        {card.name}
        {face === "full" && <span className="card-rarity">{words.rarities[card.rarity]}</span>}
      </strong>
      {face !== "small" && <span className="card-spell">{card.spell}</span>}
      <span className="card-terms">
        <span>
          {face === "full" ? <b>{words.costLabel}</b> : <CostSign effect={sideEffect} />}
          {face === "full" && words.cost(sideEffect, rules)}
          {face === "brief" && words.briefCost(sideEffect, rules)}
        </span>
        <span>
          {face === "full" ? <b>{words.cooldownLabel}</b> : <Hourglass />}
          {face === "full" ? words.cooldown(cooldown) : cooldown}
        </span>
      </span>
    </span>
  );
}

/** A card for a button, which takes its name from it: a screen reader hears what the signs stand for. */
export function NamedCard({ remark, ...props }: SpellCardProps & { remark?: string | null }) {
  const card = useCardAsShown(props.card);
  return (
    <>
      <span className="spoken">{words.spoken(card, props.rules, remark)}</span>
      <SpellCard {...props} />
    </>
  );
}

/** A card's picture alone. */
export function CardToken({ card }: { card: Card }) {
  return (
    <span className="spell-card" data-rarity={card.rarity} data-face="token">
      <CardArt card={card.id} />
    </span>
  );
}

export function CardList({ cards, rules }: { cards: Card[]; rules: ArcaneRules }) {
  return (
    <ul className="card-list">
      {cards.map((card, index) => (
        <li key={index}>
          <SpellCard card={card} rules={rules} face="full" />
        </li>
      ))}
    </ul>
  );
}
