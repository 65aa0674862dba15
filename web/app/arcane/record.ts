import { createArcane } from "jackdaw-chess";
import type { Arcane } from "jackdaw-chess";
import { InputError } from "../errors";
import { firstRecord, tagGame } from "../game/new-record";
import { isArcaneGame } from "../game/setup";
import type { ArcaneStart, GameSetup } from "../game/setup";
import { withGame } from "../game/with-chess";
import type { GameFields, GameRecord } from "../storage/record";
import { text } from "../text";

export function arcaneFields(game: Arcane): GameFields {
  return {
    variant: "arcane",
    notation: game.getGame(),
    summary: {
      fen: game.getPosition(),
      turn: game.getTurn(),
      // A draft is part of a turn, and lists count turns.
      plies: game.getHistory().filter(({ kind }) => kind !== "draft").length,
      outcome: game.getOutcome(),
    },
    updatedAt: Date.now(),
  };
}

/** Returns whether the game brought tags of its own. */
function loadStart(game: Arcane, start: ArcaneStart): boolean {
  if (start.kind === "arcane") {
    game.reset({ deal: start.deal });
    return false;
  }
  const whole = isArcaneGame(start.text);
  if (whole ? game.loadGame(start.text) : game.loadPosition(start.text.trim())) return whole;
  throw new InputError(text.errors.badText(text.transfer.arcaneText, game.getLastError()));
}

/** Rejects with an {@link InputError} for a bad text. */
export function newArcaneRecord(setup: GameSetup<ArcaneStart>): Promise<GameRecord> {
  return withGame(createArcane(), (game) => {
    if (!loadStart(game, setup.start)) tagGame(game, setup.opponent);
    return firstRecord(arcaneFields(game), game.clock, setup);
  });
}
