import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import type { Move } from "jackdaw-chess";
import { useCallback } from "react";
import { MoveList } from "../../../board";
import type { ListedMove } from "../../../board";
import { useKeys } from "../../platform/use-keys";
import { text } from "../../text";
import { IconButton } from "../../ui/IconButton";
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
    Home: () => view(0),
    ArrowLeft: () => view(ply - 1),
    ArrowRight: () => view(ply + 1),
    End: () => view(length),
  };
  useKeys(steps);
  const atStart = ply === 0;
  const atEnd = ply === length;

  return (
    <div className="play-moves" data-browsing={!atEnd}>
      <IconButton
        icon={ChevronFirst}
        label={text.play.first}
        className="step-first"
        disabled={atStart}
        onClick={steps.Home}
      />
      <IconButton
        icon={ChevronLeft}
        label={text.play.previous}
        className="step-back"
        disabled={atStart}
        onClick={steps.ArrowLeft}
      />
      {length > 0 ? (
        <MoveList moves={moves} current={ply - 1} label={text.play.moves} onSelect={viewMove} />
      ) : (
        <small>{text.play.noMoves}</small>
      )}
      <IconButton
        icon={ChevronRight}
        label={text.play.next}
        className="step-on"
        disabled={atEnd}
        onClick={steps.ArrowRight}
      />
      <IconButton
        icon={ChevronLast}
        label={text.play.last}
        className="step-last"
        disabled={atEnd}
        onClick={steps.End}
      />
    </div>
  );
}
