import { Plus } from "lucide-react";
import { opposite } from "../game/setup";
import { isOver, orientationOf, shownPly, useGame } from "../game/store";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import { Actions } from "./Actions";
import { Advice } from "./Advice";
import { Announcer } from "./Announcer";
import { GameBoard } from "./GameBoard";
import { GameEnding } from "./GameEnding";
import { GameMoves } from "./GameMoves";
import { GamePlayer } from "./GamePlayer";
import { PlayHeader } from "./PlayHeader";
import { useDialogs } from "./use-dialogs";

export function ChessGame() {
  const orientation = useGame(orientationOf);
  const over = useGame(isOver);
  const blunder = useGame((game) => game.blunder);
  const [dialog, openDialog] = useDialogs(useGame((game) => game.positions[shownPly(game)]?.fen ?? ""));

  return (
    <main className="screen play">
      <div className="play-layout">
        <PlayHeader openDialog={openDialog}>
          <IconButton icon={Plus} label={text.newGame.title} onClick={() => openDialog({ kind: "new" })} />
        </PlayHeader>
        <GamePlayer side={opposite(orientation)} place="top" />
        <GameBoard orientation={orientation} />
        <GamePlayer side={orientation} place="bottom" />
        <GameMoves />
        <div className="play-actions">
          {over ? (
            <GameEnding openDialog={openDialog} />
          ) : blunder ? (
            <Advice blunder={blunder} />
          ) : (
            <Actions openDialog={openDialog} />
          )}
        </div>
      </div>
      <Announcer />
      {dialog}
    </main>
  );
}
