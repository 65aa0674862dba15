import type { Clock } from "../../api/types/clock.js";
import type { Color, Destinations } from "../../api/types/moves.js";
import type { SearchClock } from "../../search/types.js";
import type { ArcaneAction, ArcaneCast, ArcaneMove, DraftChoice, PlayedAction } from "./actions.js";
import type { ArcaneRules, CardId, Offer } from "./cards.js";
import type { ArcaneOutcome, ArcaneSnapshot, ArcaneStatus } from "./snapshot.js";

export interface ArcaneOptions {
  /** Fixes every offer and side effect: a whole number from 0 to 4,294,967,295. Random by default. */
  deal?: number | undefined;
  /** The card table's version, to replay an older game from its deal and actions. The newest by default. */
  version?: number | undefined;
}

export interface BestActionOptions {
  /** Think no longer than this. */
  ms?: number | undefined;
  /** 1 (a beginner can beat it) to 12 (full strength, the default). */
  level?: number | undefined;
  /** Search to this depth, 1 to 64, at full strength. Give either a level or a depth. */
  depth?: number | undefined;
  /** The time of the side to move, from which the engine takes its share. */
  clock?: SearchClock | undefined;
  /** Makes a level's errors repeatable. Random by default. */
  seed?: number | undefined;
  signal?: AbortSignal | undefined;
}

export interface ArcaneClock extends Clock {
  /**
   * Call it in place of `press`, after each action. After a move or cast it adds the increment and any gift, and hands
   * over. Then it pauses if a draft is due or the game is over, and otherwise runs. Returns `false`, and changes
   * nothing, if the clock has not been started or a flag has fallen.
   */
  follow(now: number): boolean;
}

/**
 * One game of Arcane Chess: a start, a line of actions, and a cursor on that line. Questions about the position
 * concern the cursor. The methods need no `this`.
 *
 * A load or action that fails returns `false` and leaves its cause in {@link Arcane.getLastError}. Any other method
 * throws a `TypeError` or `RangeError` on a bad argument. Neither changes the game.
 */
export interface Arcane {
  /** Every legal action: the draft choices while a draft is due, else the moves and casts. None once it is over. */
  getActions(): ArcaneAction[];
  /** Before the end of the line, it drops the later actions and the outcome. A finished game refuses it. */
  play(action: ArcaneAction): boolean;
  /** Who acts next. A side that has drafted acts again. */
  getTurn(): Color;
  getStatus(): ArcaneStatus;
  /** Why the last action or load failed; `""` if it did not. */
  getLastError(): string;
  /**
   * The computer's choice, which is not played; `""` if there is no legal action. A newer search, a change of
   * position, the end of the game, `dispose()` and the signal each make it reject with an `AbortError`.
   */
  getBestAction(options?: BestActionOptions): Promise<ArcaneAction>;

  getSnapshot(): ArcaneSnapshot;
  /** The cards and numbers of this game, which change only with `reset` or a load. */
  getRules(): ArcaneRules;
  /** Every offer of the game, past and future. */
  getOffers(): Offer[];
  /** Empty while a draft is due, like the destinations and casts. */
  getMoves(): ArcaneMove[];
  /** The same moves as a board takes them. A move's action is `from + to`, and then any promotion's letter. */
  getDestinations(): Destinations;
  /** Where the side that is waiting might move on its turn, as in chess. */
  getPremoveDestinations(): Destinations;
  /** The legal casts of one card, or of the whole hand. */
  getCasts(card?: CardId): ArcaneCast[];
  /** Empty unless a draft is due. */
  getDraftChoices(): DraftChoice[];
  /** What an action would do, without playing it; `null`, with the cause in `getLastError`, if it is illegal. */
  preview(action: ArcaneAction): PlayedAction | null;
  /** The action that led to the cursor. */
  getLastAction(): PlayedAction | null;

  /** The whole line, wherever the cursor is. */
  getHistory(): PlayedAction[];
  /** How many actions the line has. */
  getLength(): number;
  /** How many actions lead to the cursor. */
  getPly(): number;
  /** Moves the cursor to the position after `ply` actions; `false` if there is none. Later actions are kept. */
  goTo(ply: number): boolean;
  /** Removes the line's last action and any outcome, and goes to the new end. `false` if there is no action. */
  undo(): boolean;
  /**
   * Like `undo`, but removes that side's last move or cast and all after it. A draft just before it stays. Returns
   * how many actions went: 0 if the side has not played.
   */
  takeback(side: Color): number;

  /** How the game ended, wherever the cursor is; `null` while it goes on. Every draw is automatic. */
  getOutcome(): ArcaneOutcome | null;
  /** Ends the game and returns its outcome. Like `agreeDraw` and `flag`, it leaves a finished game as it is. */
  resign(side: Color): ArcaneOutcome;
  agreeDraw(): ArcaneOutcome;
  /** That side's time has run out: it loses, or draws if the other side has only its king. */
  flag(side: Color): ArcaneOutcome;
  readonly clock: ArcaneClock;

  /** A new game from the usual start, clocks included. */
  reset(options?: ArcaneOptions): void;
  /**
   * The position at the cursor as one line: a FEN, then what Arcane adds, each part optional when read. For example
   * `4k3/8/2n5/8/4Q3/8/8/4K3 b - - 0 9 arcane=1 cards=1 deal=7 phase=draft hands=freeze,swap/- cooldowns=2/0
   * totems=boost@d3/- portals=c3,f6 frozen=c6:2 crowned=e4:1`. Pairs are White's, then Black's.
   */
  getPosition(): string;
  /** Starts a new game from such a text, or from a plain FEN. */
  loadPosition(text: string): boolean;
  /** The whole game as text: tags, the card table's version, the deal, the start, the actions and the outcome. */
  getGame(): string;
  /** Checks every action, and goes to the end. */
  loadGame(text: string): boolean;
  /** The tags that `setTag` or a load gave, such as `White` and `Date`. */
  getTags(): Record<string, string>;
  /**
   * `null` removes the tag. Those that describe the game itself, such as `Deal` and `Result`, cannot be set, but after
   * `resign`, `agreeDraw` or `flag` the `Termination` can be made `"abandoned"`.
   */
  setTag(name: string, value: string | null): void;

  /** Frees the game at once. Any later call throws. */
  dispose(): void;
}
