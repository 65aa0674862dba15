import { ArrowUpDown, Flag, Handshake, Lightbulb, Pause, Play, Undo2 } from "lucide-react";
import type { LucideIcon } from "lucide-react";
import { flipBoard, session } from "../game/open";
import { useGame } from "../game/store";
import { text } from "../text";
import "./actions.css";
import type { OpenDialog } from "./PlayDialogs";

function Action(props: { icon: LucideIcon; label: string; enabled: boolean; onClick: () => void }) {
  return (
    <button className="action tappable" disabled={!props.enabled} onClick={props.onClick}>
      <props.icon size={22} />
      {props.label}
    </button>
  );
}

export function Actions({ openDialog }: { openDialog: OpenDialog }) {
  const live = useGame((game) => game.live);
  const canTakeBack = useGame((game) => game.canTakeBack);
  const usersTurn = useGame((game) => Boolean(game.play?.moves));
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
        label={text.play.hint}
        enabled={usersTurn}
        onClick={() => session()?.requestHint()}
      />
      <Action icon={ArrowUpDown} label={text.play.flip} enabled onClick={flipBoard} />
      {timed && (
        <Action
          icon={paused ? Play : Pause}
          label={paused ? text.play.resume : text.play.pause}
          enabled={live}
          onClick={() => session()?.setPaused(!paused)}
        />
      )}
      <Action icon={Handshake} label={text.play.draw} enabled={live} onClick={offerDraw} />
      <Action
        icon={Flag}
        label={text.play.resign}
        enabled={live}
        onClick={() => openDialog({ kind: "resign" })}
      />
    </div>
  );
}
