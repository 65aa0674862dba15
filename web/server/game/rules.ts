// One face on the library's two kinds of game. Every answer here comes from the C++ rules.
import { randomInt } from "node:crypto";
import type { Color, Outcome, Start, Variant } from "../../protocol/index.ts";
import { createArcane, createChess, type Clock } from "../library.ts";
import { UnreadableLog } from "./entry.ts";

const CHESS960_STARTS = 960;

export interface Rules {
  readonly clock: Clock;
  /** The action's one spelling; `null` if it is illegal. */
  spell(action: string): string | null;
  play(action: string): boolean;
  /** Ends the last action's time at `now`. */
  pressClock(now: number): void;
  /** The draft that is due, if any. */
  draft(): { windowMs: number; defaultAction: string } | null;
  /** How many actions come before that side's last move or cast; -1 if it has made none. */
  beforeLastTurn(side: Color): number;
  undo(): unknown;
  getPly(): number;
  getTurn(): Color;
  getPosition(): string;
  getLastError(): string;
  getOutcome(): { winner: Color | null; reason: string; result: Outcome["result"] } | null;
  resign(side: Color): unknown;
  agreeDraw(): unknown;
  flag(side: Color): unknown;
  setTag(name: string, value: string): void;
  /** The whole game as PGN, or in Arcane's text form. */
  getGame(): string;
  dispose(): void;
}

async function chessRules(number: number | null): Promise<Rules> {
  const chess = await createChess();
  if (number !== null) chess.loadChess960(number);
  return {
    ...chess,
    spell: (action) => chess.previewMove(action)?.uci ?? null,
    play: (action) => chess.move(action) !== null,
    pressClock: (now) => chess.clock.press(now),
    draft: () => null,
    beforeLastTurn: (side) => chess.getHistory().findLastIndex((move) => move.color === side),
    getPosition: () => chess.getFEN(),
    getGame: () => chess.getPGN(),
  };
}

async function arcaneRules(deal: number, version: number): Promise<Rules> {
  const arcane = await createArcane({ deal, version }).catch((cause: unknown) => {
    // A newer server has dealt from a card table that this one lacks.
    throw cause instanceof RangeError ? new UnreadableLog(cause.message, { cause }) : cause;
  });
  return {
    ...arcane,
    spell: (action) => arcane.preview(action)?.action ?? null,
    pressClock: (now) => arcane.clock.follow(now),
    draft: () => arcane.getSnapshot().draft,
    beforeLastTurn: (side) =>
      arcane.getHistory().findLastIndex(({ color, kind }) => color === side && kind !== "draft"),
  };
}

export function createRules(start: Start): Promise<Rules> {
  if (start.variant === "arcane") return arcaneRules(start.deal, start.version);
  return chessRules(start.variant === "chess960" ? start.number : null);
}

export async function drawStart(variant: Variant): Promise<Start> {
  if (variant === "standard") return { variant };
  if (variant === "chess960") return { variant, number: randomInt(CHESS960_STARTS) };
  const arcane = await createArcane();
  const { version } = arcane.getRules();
  arcane.dispose();
  return { variant, deal: randomInt(2 ** 32), version };
}
