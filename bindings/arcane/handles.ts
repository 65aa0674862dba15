import type { Color, Destinations } from "../api/types.js";
import type { ClockHandle, Failure, Handle, Json } from "../rules/types.js";
import type * as Arcane from "./types.js";

/** Counts of actions are not checked. */
export interface ArcaneHandle extends Handle {
  reset(deal: string, version: string): Failure;
  loadPosition(text: string): Failure;
  loadGame(text: string): Failure;
  position(): string;
  text(): string;
  /** The position at the cursor, as the search module takes it. */
  searchRoot(): string;
  /** The text of the action with those bits; `""` unless it is legal. */
  spellAction(bits: number): string;
  play(action: string): Failure;
  length(): number;
  cursor(): number;
  goTo(count: number): void;
  truncate(count: number): void;
  takeBack(white: boolean): number;
  outcome(): Json<Arcane.ArcaneOutcome | null>;
  resign(white: boolean): void;
  flag(white: boolean): void;
  agreeDraw(): void;
  advanceClock(clock: ClockHandle, now: number): boolean;
  tags(): Json<Record<string, string>>;
  setTag(name: string, value: string, keep: boolean): Failure;

  turn(): Color;
  status(): Arcane.ArcaneStatus;
  isOver(): boolean;
  snapshot(): Json<Arcane.ArcaneSnapshot>;
  rules(): Json<Arcane.ArcaneRules>;
  offers(): Json<Arcane.Offer[]>;
  actions(): Json<Arcane.ArcaneAction[]>;
  moves(): Json<Arcane.ArcaneMove[]>;
  destinations(premoves: boolean): Json<Destinations>;
  /** `""` for every card. */
  casts(card: string): Json<Arcane.ArcaneCast[]>;
  drafts(): Json<Arcane.DraftChoice[]>;
  preview(action: string): Json<Arcane.PlayedAction | Failure>;
  lastAction(): Json<Arcane.PlayedAction | null>;
  history(): Json<Arcane.PlayedAction[]>;
}

/** The exports of arcane.wasm. */
export interface ArcaneModule {
  Game: new () => ArcaneHandle;
  Clock: new () => ClockHandle;
  newestVersion(): number;
  isCard(id: string): boolean;
}
