import type { ByColor } from "../../api/types/moves.js";

export type CardId =
  | "summon-pawn"
  | "sidestep"
  | "boost-totem"
  | "slowing-totem"
  | "freeze"
  | "crown"
  | "reforge"
  | "frost-totem"
  | "teleport"
  | "summon-knight"
  | "portals"
  | "swap"
  | "summon-queen"
  | "blizzard"
  | "banish"
  | "resurrection-totem";

export type Rarity = "common" | "uncommon" | "rare" | "legendary";
export type TotemKind = "boost" | "slowing" | "frost" | "resurrection";

/** What a cast costs. The caster chooses the piece that is frozen or sacrificed: the payer. */
export type SideEffect =
  | "none"
  /** The opponent gains {@link ArcaneRules.giftMs}, if there is a clock. */
  | "clock-gift"
  /** One of the caster's unfrozen knights, bishops, rooks or queens freezes. */
  | "freeze-own"
  | "sacrifice-pawn"
  /** A knight or a bishop. */
  | "sacrifice-minor"
  | "sacrifice-rook";

/** A card as this game's table and deal settled it. */
export interface Card {
  id: CardId;
  /** Such as `"Summon Pawn"`. */
  name: string;
  /** What it does, as an English sentence. */
  spell: string;
  rarity: Rarity;
  /** In pawns, such as 2.2. */
  power: number;
  /** For how many of the caster's following turns no card can be cast. */
  cooldown: number;
  sideEffect: SideEffect;
  /** How many turns its freeze or crown lasts; 0 for other cards. */
  turns: number;
  /** How many squares a cast names, not counting the payer. */
  targetCount: 0 | 1 | 2;
}

/** The numbers of this game's card table, for whatever explains the rules. */
export interface ArcaneRules {
  /** The table's version. A saved game keeps the one that it began with. */
  version: number;
  deal: number;
  /** Commons first. */
  cards: Record<CardId, Card>;
  handLimit: number;
  /** How many cards a draft takes. */
  picks: number;
  /** The turn of each side's first draft. */
  firstDraftTurn: ByColor<number>;
  /** Both sides draft on this turn, and then once in `draftInterval` turns. */
  secondDraftTurn: number;
  draftInterval: number;
  /** In a timed game, how long a draft may take before {@link DraftState.defaultAction} is played. */
  draftWindowMs: number;
  giftMs: number;
  /** How long the side effect `"freeze-own"` lasts. */
  ownFreezeTurns: number;
  /** How long a Frost Totem freezes a capturer. */
  frostTurns: number;
  /** How far a slowed piece moves. */
  slowedRange: number;
  /** The game is drawn when Black completes this turn. */
  lastTurn: number;
}

export interface Offer {
  /** Counted from 1. */
  number: number;
  /** The turn on which each side drafts from it. */
  turn: ByColor<number>;
  /** One of each rarity, the common first. */
  cards: CardId[];
}
