import { useEffect, useState } from "react";
import { closeGame, openGame } from "../game/open";
import { opposite } from "../game/setup";
import { stepView, useGame, viewPly } from "../game/store";
import { useKeys, usePaste } from "../platform/use-keys";
import type { Keys } from "../platform/use-keys";
import { useWakeLock } from "../platform/use-wake-lock";
import { redirect, useRoute } from "../router";
import { Actions } from "./Actions";
import { Advice } from "./Advice";
import { Announcer } from "./Announcer";
import { Ending } from "./Ending";
import { GameBoard } from "./GameBoard";
import { Moves } from "./Moves";
import "./play.css";
import { PlayDialogs } from "./PlayDialogs";
import type { PlayDialog } from "./PlayDialogs";
import { PlayerBar } from "./PlayerBar";
import { PlayHeader } from "./PlayHeader";

const KEYS: Keys = {
  ArrowLeft: () => stepView(-1),
  ArrowRight: () => stepView(1),
  Home: () => viewPly(0),
  End: () => viewPly(Infinity),
};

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
  useKeys(KEYS);
  usePaste((pasted) => setDialog({ kind: "transfer", pasted }));

  return (
    <main className="screen play">
      <div className="play-layout">
        <PlayHeader openDialog={setDialog} />
        <PlayerBar side={opposite(orientation)} place="top" />
        <GameBoard orientation={orientation} />
        <PlayerBar side={orientation} place="bottom" />
        <Moves />
        <div className="play-actions">
          {over ? (
            <Ending openDialog={setDialog} />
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
