import { verdict } from "../game/describe";
import { shownPly, useGame } from "../game/store";
import type { GameState } from "../game/store";
import { text } from "../text";

function announcementOf(game: GameState): string {
  const { record, hint } = game;
  if (!record) return "";
  if (hint) return hint.whole ? text.play.hintSpoken(hint.move) : text.play.hintPiece(hint.move.from);
  const move = game.moves[shownPly(game) - 1];
  const sentences = [move ? text.game.spokenMove(move) : text.play.first];
  const { outcome } = record.summary;
  if (outcome && game.viewedPly === null)
    sentences.push(verdict(outcome, record.opponent), text.status.reason(outcome));
  return sentences.join(". ");
}

/** Tells a screen reader what has just happened on the board. */
export function Announcer() {
  return (
    <p className="spoken" aria-live="polite" aria-atomic>
      {useGame(announcementOf)}
    </p>
  );
}
