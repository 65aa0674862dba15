import { useEffect } from "react";
import { closeGame, flipBoard, loadArcane, openGame } from "../game/open";
import { useGame } from "../game/store";
import { useKeys } from "../platform/use-keys";
import { useWakeLock } from "../platform/use-wake-lock";
import { redirect, useRoute } from "../router";
import { LazyScreen } from "../ui/LazyScreen";
import { ChessGame } from "./ChessGame";
import "./play.css";

const KEYS = { f: flipBoard };

const loadArcaneGame = async () => (await loadArcane()).ArcaneGame;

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
  const arcane = useGame((game) => game.arcane);
  useOpenGame();
  useKeys(KEYS);
  useWakeLock(useGame(({ live, record }) => live && !record?.summary.outcome && !record?.paused));
  return arcane ? <LazyScreen load={loadArcaneGame} /> : <ChessGame />;
}
