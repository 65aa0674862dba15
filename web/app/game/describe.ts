import type { Color } from "jackdaw-chess";
import type { GameOutcome, GameRecord, Opponent, Strength } from "../storage/record";
import { text } from "../text";
import { userColor } from "./setup";

function strengthName(strength: Strength): string {
  return "level" in strength ? text.game.level(strength.level) : text.game.depth(strength.depth);
}

/** What a game's tags call a player. */
export function pgnName(side: Color, opponent: Opponent): string {
  if (opponent.kind === "human" || opponent.color !== side) return text.game.pgnPlayer;
  return opponent.kind === "online"
    ? text.game.pgnFriend
    : `${text.app.name}, ${strengthName(opponent.strength)}`;
}

/** Such as "Level 3 · 5+3 · Chess960". */
export function gameName({ opponent, clock, variant }: GameRecord): string {
  const people = opponent.kind === "online" ? text.game.online : text.game.twoPlayers;
  const parts = [opponent.kind === "computer" ? strengthName(opponent.strength) : people];
  if (clock) {
    const white = text.game.timeControl(clock.control.white);
    const black = text.game.timeControl(clock.control.black);
    parts.push(white === black ? white : text.game.timeOdds(white, black));
  }
  if (variant !== "standard") parts.push(text.game[variant]);
  return parts.join(" · ");
}

export function verdict({ winner }: GameOutcome, opponent: Opponent): string {
  if (!winner) return text.status.draw;
  if (opponent.kind === "human") return text.status.wins(winner);
  return winner === opponent.color ? text.status.lost : text.status.won;
}

export function whoseMove(turn: Color, opponent: Opponent): string {
  return turn === userColor(opponent) ? text.status.yourMove : text.status.toMove(turn);
}
