import { ArrowUpDown, Flag, Handshake, Lightbulb, Pause, Play, Undo2 } from "lucide-react";
import { flipBoard, session } from "../game/open";
import { useGame } from "../game/store";
import { text } from "../text";
import { Action } from "../ui/Action";
import type { OpenDialog } from "./PlayDialogs";

export function Actions({ openDialog }: { openDialog: OpenDialog }) {
  const live = useGame((game) => game.live);
  const canTakeBack = useGame((game) => game.canTakeBack);
  const usersTurn = useGame((game) => Boolean(game.play?.moves));
  const hinted = useGame(({ hint }) => hint?.whole === false);
  const timed = useGame((game) => Boolean(game.record?.clock));
  const paused = useGame((game) => Boolean(game.record?.paused));
  const twoPlayers = useGame((game) => game.record?.opponent.kind === "human");
  const offerDraw = () => (twoPlayers ? openDialog({ kind: "draw" }) : session()?.offerDraw());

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
      <Action
        icon={Handshake}
        label={text.play.draw}
        enabled={twoPlayers ? live : usersTurn}
        onClick={offerDraw}
      />
      <Action
        icon={Flag}
        label={text.play.resign}
        enabled={live}
        onClick={() => openDialog({ kind: "resign" })}
      />
    </div>
  );
}
