import type { ByColor, Color, Square } from "../../api/types/moves.js";
import type { ArcaneAction, PlayedAction } from "./actions.js";
import type { Card, Offer, TotemKind } from "./cards.js";

/** `"insufficient"` is two bare kings, and `"turn-limit"` the end of Black's last turn. */
export type ArcaneStatus =
  "ongoing" | "checkmate" | "stalemate" | "insufficient" | "threefold" | "fifty" | "turn-limit";

export interface ArcaneOutcome {
  /** `null` for a draw. */
  winner: Color | null;
  /** `"timeout"` with no winner is a flag fall against a bare king. `"unknown"` is an abandoned game. */
  reason: Exclude<ArcaneStatus, "ongoing"> | "resignation" | "agreement" | "timeout" | "unknown";
  result: "1-0" | "0-1" | "1/2-1/2";
}

/** Why a card cannot be cast now. The first that applies is given. */
export type CastObstacle =
  | "game-over"
  | "not-your-turn"
  | "drafting"
  | "in-check"
  /** The side had no legal move, so its pieces thawed and it must make a plain move. */
  | "must-move"
  | "cooldown"
  | "crowned-queen"
  | "cannot-pay"
  /** Summon Pawn. */
  | "too-many-pieces"
  /** Summon Queen. */
  | "has-queen"
  /** Nothing to cast it on, or every way of casting it would leave a king in check. */
  | "no-target";

export interface HeldCard extends Card {
  /** `null` if it can be cast now. */
  obstacle: CastObstacle | null;
}

export interface Totem {
  color: Color;
  kind: TotemKind;
  square: Square;
  /** Empty for a Resurrection Totem, which works anywhere. */
  aura: Square[];
}

export interface Countdown {
  square: Square;
  color: Color;
  /** How many of its owner's turns are left, counting one in progress. */
  turns: number;
}

export interface DraftState {
  offer: Offer;
  /** How many cards must go once the picks are in the hand: 0, 1 or 2. */
  discardCount: number;
  windowMs: number;
  /** What to play when the window runs out. */
  defaultAction: ArcaneAction;
}

/** All that is needed to draw the position at the cursor, as plain data. */
export interface ArcaneSnapshot {
  /** Row 0 is rank 8, column 0 is file a. FEN letters; `""` for an empty square. A crowned queen is a queen. */
  board: string[][];
  /** The pieces alone, as the first field of a FEN. */
  placement: string;
  turn: Color;
  /** 1 for both sides' first turn. */
  turnNumber: number;
  /** `"over"` where the position ends the game, and at the end of a game that was resigned, agreed or flagged. */
  phase: "draft" | "play" | "over";
  status: ArcaneStatus;
  /** How many actions lead here. */
  ply: number;
  lastAction: PlayedAction | null;
  /** The square of a king in check. */
  check: Square | null;
  /** In check or thawed for want of a move: no casting, boosting, slowing or portal travel this turn. */
  magicOff: boolean;
  /** Oldest first. */
  hands: ByColor<HeldCard[]>;
  /** For how many more of its turns a side cannot cast, counting one in progress. */
  cooldowns: ByColor<number>;
  totems: Totem[];
  portals: [Square, Square] | null;
  frozen: Countdown[];
  crowned: Countdown[];
  /** Not `null` in the draft phase. */
  draft: DraftState | null;
  /** The next four offers that a side has yet to draft from, the current one included; fewer near the last turn. */
  offers: Offer[];
  /** The turn of each side's next draft, one that is due included; `null` if it has none left. */
  nextDraft: ByColor<number | null>;
  /** White's lead on the board, in pawns (1, 3, 3, 5, 9). A crowned queen counts as a pawn. */
  balance: number;
}
