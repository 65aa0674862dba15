import { useMemo } from "react";
import { useGame, viewPly } from "../game/store";
import { listedMove, Moves } from "./parts/Moves";

export function GameMoves() {
  const moves = useGame((game) => game.moves);
  const viewedPly = useGame((game) => game.viewedPly);
  const listed = useMemo(() => moves.map(listedMove), [moves]);
  return <Moves moves={listed} viewedPly={viewedPly} onView={viewPly} />;
}
