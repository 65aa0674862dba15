import type { Move } from "jackdaw-chess";
import { useCallback } from "react";
import { MoveList } from "../../../board";
import type { ListedMove } from "../../../board";
import { useKeys } from "../../platform/use-keys";
import { text } from "../../text";
import { StepButtons, stepKeys } from "../../ui/StepButtons";
import "./moves.css";

export function listedMove(move: Move): ListedMove {
  return {
    san: move.san,
    color: move.color,
    number: move.moveNumber,
    description: text.game.listedMove(move),
  };
}

interface MovesProps {
  moves: readonly ListedMove[];
  /** How many moves lie before the position that the user has stepped back to; `null` follows the game. */
  viewedPly: number | null;
  onView: (ply: number | null) => void;
}

/** The move list, with the buttons and the keys that step through it. */
export function Moves({ moves, viewedPly, onView }: MovesProps) {
  const { length } = moves;
  const ply = viewedPly ?? length;
  const view = useCallback(
    (wanted: number) => onView(Math.max(wanted, 0) < length ? Math.max(wanted, 0) : null),
    [length, onView],
  );
  const viewMove = useCallback((index: number) => view(index + 1), [view]);
  const steps = {
    first: () => view(0),
    previous: () => view(ply - 1),
    next: () => view(ply + 1),
    last: () => view(length),
  };
  useKeys(stepKeys(steps));

  return (
    <div className="play-moves" data-browsing={ply !== length}>
      {length > 0 ? (
        <MoveList moves={moves} current={ply - 1} label={text.play.moves} onSelect={viewMove} />
      ) : (
        <small>{text.play.noMoves}</small>
      )}
      <StepButtons steps={steps} atStart={ply === 0} atEnd={ply === length} />
    </div>
  );
}
