import { useEffect, useState } from "react";
import { closeGame, openGame } from "../game/open";
import { opposite } from "../game/setup";
import { useGame } from "../game/store";
import { usePaste } from "../platform/use-keys";
import { useWakeLock } from "../platform/use-wake-lock";
import { redirect, useRoute } from "../router";
import { Actions } from "./Actions";
import { Advice } from "./Advice";
import { Announcer } from "./Announcer";
import { GameBoard } from "./GameBoard";
import { GameEnding } from "./GameEnding";
import { GameMoves } from "./GameMoves";
import { GamePlayer } from "./GamePlayer";
import "./play.css";
import { PlayDialogs } from "./PlayDialogs";
import type { PlayDialog } from "./PlayDialogs";
import { PlayHeader } from "./PlayHeader";

/** Opens a game on arrival, and another whenever a link with a query is followed. */
function useOpenGame(): void {
  useEffect(() => {
    const follow = (query: string) => {
      openGame(query || undefined);
      if (query) redirect("play");
    };
    follow(useRoute.getState().query);
    const unsubscribe = useRoute.subscribe(({ path, query }) => {
      if (path === "play" && query) follow(query);
    });
    return () => {
      unsubscribe();
      closeGame();
    };
  }, []);
}

export function PlayScreen() {
  const [dialog, setDialog] = useState<PlayDialog | null>(null);
  const orientation = useGame(({ homeSide, flipped }) => (flipped ? opposite(homeSide) : homeSide));
  const over = useGame(({ live, record }) => live && Boolean(record?.summary.outcome));
  const going = useGame(({ live, record }) => live && !record?.summary.outcome && !record?.paused);
  const blunder = useGame((game) => game.blunder);
  useOpenGame();
  useWakeLock(going);
  usePaste((pasted) => setDialog({ kind: "transfer", pasted }));

  return (
    <main className="screen play">
      <div className="play-layout">
        <PlayHeader openDialog={setDialog} />
        <GamePlayer side={opposite(orientation)} place="top" />
        <GameBoard orientation={orientation} />
        <GamePlayer side={orientation} place="bottom" />
        <GameMoves />
        <div className="play-actions">
          {over ? (
            <GameEnding openDialog={setDialog} />
          ) : blunder ? (
            <Advice blunder={blunder} />
          ) : (
            <Actions openDialog={setDialog} />
          )}
        </div>
      </div>
      <Announcer />
      {dialog && <PlayDialogs dialog={dialog} onClose={() => setDialog(null)} />}
    </main>
  );
}
