import type { Color, Outcome } from "jackdaw-chess";
import type { GameRecord, Opponent, Strength } from "../storage/record";
import { text } from "../text";
import { userColor } from "./setup";

export function strengthName(strength: Strength): string {
  return "level" in strength ? text.game.level(strength.level) : text.game.depth(strength.depth);
}

/** Such as "Level 3 · 5+3 · Chess960". */
export function gameName({ opponent, clock, variant }: GameRecord): string {
  const parts = [opponent.kind === "computer" ? strengthName(opponent.strength) : text.game.twoPlayers];
  if (clock) {
    const white = text.game.timeControl(clock.control.white);
    const black = text.game.timeControl(clock.control.black);
    parts.push(white === black ? white : text.game.timeOdds(white, black));
  }
  if (variant === "chess960") parts.push(text.game.chess960);
  return parts.join(" · ");
}

export function verdict({ winner }: Outcome, opponent: Opponent): string {
  if (!winner) return text.status.draw;
  if (opponent.kind === "human") return text.status.wins(winner);
  return winner === opponent.color ? text.status.lost : text.status.won;
}

export function whoseMove(turn: Color, opponent: Opponent): string {
  return turn === userColor(opponent) ? text.status.yourMove : text.status.toMove(turn);
}
