import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import { useMemo } from "react";
import { MoveList } from "../../board";
import { shownPly, stepView, useGame, viewPly } from "../game/store";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import "./moves.css";

const viewMove = (index: number) => viewPly(index + 1);

export function Moves() {
  const moves = useGame((game) => game.moves);
  const ply = useGame(shownPly);
  const listed = useMemo(
    () =>
      moves.map((move) => ({
        san: move.san,
        color: move.color,
        number: move.moveNumber,
        description: text.game.listedMove(move),
      })),
    [moves],
  );
  const atStart = ply === 0;
  const atEnd = ply === moves.length;

  return (
    <div className="play-moves" data-browsing={!atEnd}>
      <IconButton
        icon={ChevronFirst}
        label={text.play.first}
        className="step-first"
        disabled={atStart}
        onClick={() => viewPly(0)}
      />
      <IconButton
        icon={ChevronLeft}
        label={text.play.previous}
        className="step-back"
        disabled={atStart}
        onClick={() => stepView(-1)}
      />
      {moves.length > 0 ? (
        <MoveList moves={listed} current={ply - 1} label={text.play.moves} onSelect={viewMove} />
      ) : (
        <small>{text.play.noMoves}</small>
      )}
      <IconButton
        icon={ChevronRight}
        label={text.play.next}
        className="step-on"
        disabled={atEnd}
        onClick={() => stepView(1)}
      />
      <IconButton
        icon={ChevronLast}
        label={text.play.last}
        className="step-last"
        disabled={atEnd}
        onClick={() => viewPly(Infinity)}
      />
    </div>
  );
}
