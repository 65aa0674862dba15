// Turns a player's command into the event that it makes, or refuses it. Nothing here changes the game.
import { MAX_OFFERS, type Color, type Command, type Offer } from "../../protocol/index.ts";
import { Refusal } from "../refusal.ts";
import type { Decision } from "./entry.ts";
import type { Game } from "./game.ts";
import { gameIdFrom, opposite } from "./seats.ts";

export interface Attempt {
  holder: string;
  command: Command;
  /** The last event that the player had seen. */
  seen: number;
  now: number;
  /** From when that side counts as gone for good; `null` while it is here. */
  claimableAt: (side: Color) => number | null;
}

export function judge(game: Game, attempt: Attempt): Decision {
  const { holder, command, seen, now } = attempt;
  if (command.type === "join") return join(game, holder);
  const by = game.seatOf(holder);
  if (!by) throw new Refusal("no-seat", "You have no seat in this game.");
  checkMoment(game, command, seen);

  switch (command.type) {
    case "play":
      return play(game, by, command.action, game.liveTiming?.lagOf(now, command.thoughtMs) ?? 0);
    case "offer":
      return offer(game, by, command.offer);
    case "accept":
      checkSeenOffer(game, command.offer, seen);
      return accept(game, by, command.offer);
    case "decline":
      checkSeenOffer(game, command.offer, seen);
      return { type: "declined", by, offer: command.offer };
    case "resign":
      return { type: "resigned", by };
    case "abort":
      if (game.underway) throw new Refusal("not-now", "Both players have moved, so it is too late to abort.");
      return { type: "aborted", by };
    case "claim":
      if (!game.liveTiming) throw new Refusal("not-now", "Only a game whose clocks run can be claimed.");
      if (now < (attempt.claimableAt(opposite(by)) ?? Infinity))
        throw new Refusal("not-now", "Your opponent has not been gone long enough.");
      return { type: "claimed", by, result: command.result };
  }
}

function join(game: Game, holder: string): Decision {
  const by = game.freeSeat;
  if (by) return { type: "joined", by, seats: { [by]: holder } };
  if (game.isOver) throw new Refusal("game-over", "This game is over.");
  throw new Refusal("seats-taken", "Both seats are taken.");
}

/** Whether the game is at a point for this kind of command, and still as the player saw it. */
function checkMoment(game: Game, command: Command, seen: number): void {
  if ("offer" in command && command.offer === "rematch") {
    if (!game.isOver || !game.seats.white || !game.seats.black)
      throw new Refusal("not-now", "A rematch follows a game that two have played.");
    if (game.next) throw new Refusal("stale", "The rematch has begun.");
    return;
  }
  if (game.isOver) throw new Refusal("game-over", "This game is over.");
  if (command.type === "abort") return;
  if (game.phase === "waiting") throw new Refusal("not-now", "Nobody has joined yet.");
  if (command.type !== "resign" && (seen < game.positionSeq || seen > game.seq))
    throw new Refusal("stale", "The position changed before this arrived.");
}

function play(game: Game, by: Color, text: string, lagMs: number): Decision {
  if (game.rules.getTurn() !== by) throw new Refusal("not-your-turn", "It is not your turn.");
  const action = game.rules.spell(text);
  if (action === null) throw new Refusal("illegal", game.rules.getLastError());
  return { type: "played", by, action, lagMs };
}

function offer(game: Game, by: Color, kind: Offer): Decision {
  const standing = game.offers[kind];
  if (standing?.by === by) throw new Refusal("not-now", "Your offer already stands.");
  // Two who ask for a takeback each mean their own move, so they do not agree.
  if (standing && kind === "takeback")
    throw new Refusal("stale", "Your opponent asked for a takeback first.");
  if (standing) return accept(game, by, kind);
  if (game.offersMade[by] >= MAX_OFFERS)
    throw new Refusal("limit", `A player can make ${MAX_OFFERS} offers in a game.`);
  if (kind === "takeback" && game.rules.beforeLastTurn(by) < 0)
    throw new Refusal("not-now", "You have no move to take back.");
  return { type: "offered", by, offer: kind };
}

function checkSeenOffer(game: Game, kind: Offer, seen: number): void {
  const standing = game.offers[kind];
  if (!standing) throw new Refusal("not-now", `No offer of a ${kind} stands.`);
  if (standing.seq > seen) throw new Refusal("stale", "A newer offer has been made.");
}

function accept(game: Game, by: Color, kind: Offer): Decision {
  if (game.offers[kind]?.by === by) throw new Refusal("not-now", "You cannot accept your own offer.");
  switch (kind) {
    case "draw":
      return { type: "drew", by };
    case "takeback":
      return { type: "took-back", by, keep: game.rules.beforeLastTurn(opposite(by)) };
    case "rematch":
      // The holders are secret, and the time tells apart the games of a series.
      return {
        type: "rematched",
        by,
        next: gameIdFrom(`${game.seats.white} ${game.seats.black} ${game.created.at}`),
      };
  }
}
