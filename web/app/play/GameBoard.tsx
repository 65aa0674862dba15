import type { Color } from "jackdaw-chess";
import { Play } from "lucide-react";
import { Arrows, Board, Shapes } from "../../board";
import { openGame, session } from "../game/open";
import { shownPly, useGame } from "../game/store";
import type { GameState } from "../game/store";
import { useSettings } from "../settings/store";
import { text } from "../text";

function Problem({ kind, detail }: NonNullable<GameState["problem"]>) {
  return (
    <div className="board-veil">
      <div className="card" role="alert">
        <p>
          {text.errors[kind]}
          <small>{detail}</small>
        </p>
        {kind === "rules" || kind === "storage" ? (
          <button className="button primary" onClick={() => openGame()}>
            {text.common.retry}
          </button>
        ) : (
          <a className="button" href="#/">
            {text.common.home}
          </a>
        )}
      </div>
    </div>
  );
}

export function GameBoard({ orientation }: { orientation: Color }) {
  const { coordinates, premoves, autoQueen } = useSettings();
  const position = useGame((game) => game.positions[shownPly(game)]);
  const lastMove = useGame((game) => game.moves[shownPly(game) - 1]);
  const hint = useGame((game) => (game.viewedPly === null ? game.hint : null));
  const play = useGame(({ play, viewedPly }) =>
    viewedPly !== null || (play?.premoves && !premoves) ? null : play,
  );
  const paused = useGame(({ live, record }) => live && record?.paused && !record.summary.outcome);
  const inputEpoch = useGame((game) => game.inputEpoch);
  const problem = useGame((game) => game.problem);

  return (
    <div className="play-board">
      {position && (
        <Board
          position={position.fen}
          orientation={orientation}
          text={text.board}
          play={play}
          onMove={({ from, to, promoteTo }) => session()?.move({ from, to, promotion: promoteTo })}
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
      {paused && (
        <div className="board-veil">
          <button className="button primary" onClick={() => session()?.setPaused(false)}>
            <Play size={20} />
            {text.play.resumeGame}
          </button>
        </div>
      )}
      {problem && <Problem {...problem} />}
    </div>
  );
}
