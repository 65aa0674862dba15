import { Play } from "lucide-react";
import { openGame, session } from "../game/open";
import { useGame } from "../game/store";
import type { GameState } from "../game/store";
import { text } from "../text";
import { claimFocus } from "../ui/claim-focus";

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

/** Lies over the board while the game is paused or cannot be opened. */
export function Veil() {
  const paused = useGame(({ live, record }) => live && record?.paused && !record.summary.outcome);
  const problem = useGame((game) => game.problem);
  return (
    <>
      {paused && (
        <div className="board-veil">
          <button className="button primary" onClick={() => session()?.setPaused(false)} ref={claimFocus}>
            <Play size={20} />
            {text.play.resumeGame}
          </button>
        </div>
      )}
      {problem && <Problem {...problem} />}
    </>
  );
}
