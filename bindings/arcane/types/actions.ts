import type { Color, PieceType, PromotionType, Square } from "../../api/types/moves.js";
import type { CardId, TotemKind } from "./cards.js";

/**
 * An action as text, which `play` takes and a saved game holds. Each action is written in one way:
 *
 * - a move in UCI: `"e2e4"`, `"e7e8q"`, `"e1g1"`. A move into a portal names the portal that it enters.
 * - a cast as `card:targets/payer`: `"freeze:c6"`, `"teleport:d1h5"`, `"banish:c6/b1"`, `"blizzard/b1"`.
 * - a draft as `draft:picks/discards`: `"draft:sidestep,crown"`, `"draft:freeze,swap/sidestep"`.
 */
export type ArcaneAction = string;

export interface ArcaneMove {
  action: ArcaneAction;
  from: Square;
  /** Where the piece is put down. For castling, the king's new square. */
  to: Square;
  promotion: PromotionType | null;
  /** Where the piece comes out, if `to` is a portal that it travels through. */
  exit: Square | null;
  /** A step that only a Boost Totem allows. */
  boosted: boolean;
  capture: boolean;
}

/**
 * A legal cast. To choose one tap by tap, keep those whose `targets` start with the squares tapped so far, and then
 * those with the chosen `payer`. The payer pays first, so a target can be the square of a sacrificed payer.
 */
export interface ArcaneCast {
  action: ArcaneAction;
  card: CardId;
  /**
   * Sidestep and Teleport: the piece, then its new square. Portals: the nearer, then the farther. Swap: the two
   * pieces, listed in both orders with the same `action`. Blizzard: none. Every other card: one square.
   */
  targets: Square[];
  /** The piece that the side effect sacrifices or freezes. */
  payer: Square | null;
}

export interface DraftChoice {
  action: ArcaneAction;
  /** In the order of `ArcaneRules.cards`, like `discards`. */
  picks: CardId[];
  /** From the hand and the picks together. */
  discards: CardId[];
}

interface PieceAt {
  color: Color;
  piece: PieceType;
  square: Square;
}

interface Journey {
  color: Color;
  piece: PieceType;
  from: Square;
  to: Square;
}

interface TotemAt {
  color: Color;
  totem: TotemKind;
  square: Square;
}

/** One thing that an action caused. `color` is the owner of the piece or totem, or the side concerned. */
export type ArcaneEvent =
  | { type: "drafted"; color: Color; picks: CardId[]; discards: CardId[] }
  | { type: "cast"; color: Color; card: CardId }
  /** Castling and Swap give two, which happen at once. `how` is `"spell"` for Sidestep, Teleport and Swap. */
  | ({ type: "moved"; how: "move" | "boost" | "spell" } & Journey)
  /** Follows the `"moved"` that entered the portal. */
  | ({ type: "portal-travel" } & Journey)
  /** `"vanished"` is a crowned queen whose time ran out away from home. */
  | ({ type: "captured" | "sacrificed" | "banished" | "vanished" } & PieceAt)
  /** A resurrection uses up the totem on that square. */
  | ({ type: "summoned" | "resurrected" } & PieceAt)
  /** `piece` is what it has become, and `was` what it was. */
  | ({ type: "promoted" | "reforged" | "crowned" | "uncrowned"; was: PieceType } & PieceAt)
  | ({ type: "frozen"; by: "spell" | "side-effect" | "frost-totem"; turns: number } & PieceAt)
  | ({ type: "thawed" } & PieceAt)
  /** `"totem-replaced"` is the old totem, and comes before the new one's `"totem-placed"`. */
  | ({ type: "totem-placed" | "totem-replaced" | "totem-destroyed" } & TotemAt)
  | { type: "portals-opened" | "portals-closed"; squares: [Square, Square] }
  /** `color` gains the time, if there is a clock. */
  | { type: "clock-gift"; color: Color; ms: number };

export interface PlayedAction {
  action: ArcaneAction;
  /** For a move list: `"Nf3"`, `"Bc4>f6+"` (through a portal), `"Banish c6 (xb1)"`, `"Draft Freeze, Swap"`. */
  name: string;
  /** After a draft the same side acts again. */
  kind: "move" | "cast" | "draft";
  color: Color;
  /** The turn's number: 1 for both sides' first. */
  turn: number;
  card: CardId | null;
  /** The squares to highlight: a move's start, end and exit, or a cast's targets and payer. */
  squares: Square[];
  /** In the order in which they happened. */
  events: ArcaneEvent[];
  /** True for checkmate as well. */
  check: boolean;
  checkmate: boolean;
}
