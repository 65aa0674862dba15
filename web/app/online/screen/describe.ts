import type { Color, GameState, Offer } from "../../../protocol/index.ts";
import { opposite } from "../../game/setup";
import { text } from "../../text";
import type { KnownGame } from "../games";
import { onlineText } from "../text";

/** Who has won, or whose move it is. */
export function standing({ phase, outcome, turn }: GameState, seat: Color | null): string {
  if (phase === "waiting") return onlineText.lobby.waiting;
  if (phase === "aborted") return onlineText.play.aborted;
  if (!outcome) return turn === seat ? text.status.yourMove : text.status.toMove(turn);
  if (!outcome.winner) return text.status.draw;
  if (!seat) return text.status.wins(outcome.winner);
  return outcome.winner === seat ? text.status.won : text.status.lost;
}

/** Whether the board shows an action of the user's that the server has yet to confirm. */
export const isSending = ({ actions, state }: KnownGame): boolean => actions.length > state.plies;

/** The user's way out of the game, while the server has yet to confirm it. */
export function leavingOf({ pending }: KnownGame): string | null {
  if (pending.some(({ type }) => type === "resign")) return onlineText.link.resigning;
  return pending.some(({ type }) => type === "abort") ? onlineText.link.aborting : null;
}

export const canPlay = (game: KnownGame): boolean =>
  game.seat !== null && game.state.phase === "playing" && !leavingOf(game);

/** What is wrong with the line, if anything. */
export function troubleOf(game: KnownGame): { status: string; note: string } | null {
  const { link: words } = onlineText;
  if (game.link !== "offline" && game.link !== "busy") return null;
  const waiting = game.link === "busy" ? words.retrying : words.reconnecting;
  return { status: words[game.link], note: leavingOf(game) ?? (isSending(game) ? words.kept : waiting) };
}

export function reasonOf({ state, events }: KnownGame): string {
  if (state.outcome) return text.status.reason(state.outcome);
  return onlineText.play.abortedBy(events.findLast((event) => event.type === "aborted")?.by ?? null);
}

/** Who has this offer standing, the user's commands that are on their way included. */
export function offeredBy(game: KnownGame, offer: Offer): Color | null {
  const { state, pending, seat } = game;
  const last = pending.findLast((command) => "offer" in command && command.offer === offer);
  if (last) return last.type === "offer" ? seat : null;
  // A move answers the opponent's offer.
  return isSending(game) && state.offers[offer] !== seat ? null : state.offers[offer];
}

/** What the opponent has asked of the user during play. */
export function offerToAnswer(game: KnownGame): "takeback" | "draw" | undefined {
  const { seat } = game;
  return (["takeback", "draw"] as const).find((kind) => seat && offeredBy(game, kind) === opposite(seat));
}
