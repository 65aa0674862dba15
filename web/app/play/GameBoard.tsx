import type { Color } from "jackdaw-chess";
import { Arrows, Board, Shapes } from "../../board";
import { chessSession } from "../game/open";
import { shownPly, useGame } from "../game/store";
import { useSettings } from "../settings/store";
import { text } from "../text";
import { Veil } from "./Veil";

export function GameBoard({ orientation }: { orientation: Color }) {
  const { coordinates, premoves, autoQueen } = useSettings();
  const position = useGame((game) => game.positions[shownPly(game)]);
  const lastMove = useGame((game) => game.moves[shownPly(game) - 1]);
  const hint = useGame((game) => (game.viewedPly === null ? game.hint : null));
  const play = useGame(({ play, viewedPly }) =>
    viewedPly !== null || (play?.premoves && !premoves) ? null : play,
  );
  const inputEpoch = useGame((game) => game.inputEpoch);

  return (
    <div className="play-board">
      {position && (
        <Board
          position={position.fen}
          orientation={orientation}
          text={text.board}
          play={play}
          onMove={({ from, to, promoteTo }) => chessSession()?.move({ from, to, promotion: promoteTo })}
          resetKey={inputEpoch}
          lastMove={lastMove}
          check={position.check}
          coordinates={coordinates}
          autoPromote={autoQueen}
          overlay={
            hint &&
            (hint.whole ? (
              <Arrows steps={[hint.move]} orientation={orientation} />
            ) : (
              <Shapes circles={[{ square: hint.move.from }]} orientation={orientation} />
            ))
          }
        />
      )}
      <Veil />
    </div>
  );
}
