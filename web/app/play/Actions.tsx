import { ArrowUpDown, Flag, Handshake, Lightbulb, Pause, Play, Undo2 } from "lucide-react";
import { flipBoard, session } from "../game/open";
import { userColor } from "../game/setup";
import { useGame } from "../game/store";
import type { GameState } from "../game/store";
import { text } from "../text";
import { Action } from "../ui/Action";
import type { OpenDialog } from "./PlayDialogs";

function isUsersTurn({ live, record }: GameState): boolean {
  if (!live || !record || record.paused) return false;
  const { turn, outcome } = record.summary;
  return !outcome && turn === (userColor(record.opponent) ?? turn);
}

export function Actions({ openDialog }: { openDialog: OpenDialog }) {
  const live = useGame((game) => game.live);
  const canTakeBack = useGame((game) => game.canTakeBack);
  const usersTurn = useGame(isUsersTurn);
  const hinted = useGame(({ hint }) => hint?.whole === false);
  const timed = useGame((game) => Boolean(game.record?.clock));
  const paused = useGame((game) => Boolean(game.record?.paused));
  const twoPlayers = useGame((game) => game.record?.opponent.kind === "human");
  const arcane = useGame((game) => game.arcane);

  return (
    <div className="actions">
      <Action
        icon={Undo2}
        label={text.play.takeback}
        enabled={live && canTakeBack}
        onClick={() => session()?.takeBack()}
      />
      <Action
        icon={Lightbulb}
        label={hinted ? text.play.showMove : text.play.hint}
        enabled={usersTurn}
        onClick={() => session()?.requestHint()}
      />
      <Action icon={ArrowUpDown} label={text.play.flip} onClick={flipBoard} />
      {timed && (
        <Action
          icon={paused ? Play : Pause}
          label={paused ? text.play.resume : text.play.pause}
          enabled={live}
          onClick={() => session()?.setPaused(!paused)}
        />
      )}
      {(twoPlayers || !arcane) && (
        <Action
          icon={Handshake}
          label={text.play.draw}
          enabled={twoPlayers ? live : usersTurn}
          onClick={() => openDialog({ kind: twoPlayers ? "draw" : "offer" })}
        />
      )}
      <Action
        icon={Flag}
        label={text.play.resign}
        enabled={live}
        onClick={() => openDialog({ kind: "resign" })}
      />
    </div>
  );
}
