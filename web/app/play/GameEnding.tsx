import { ArrowUpDown, Undo2 } from "lucide-react";
import { analysisRoute } from "../analysis/route";
import { verdict } from "../game/describe";
import { flipBoard, session } from "../game/open";
import { rematchOf } from "../game/setup";
import { useGame, viewPly } from "../game/store";
import { useStart } from "../game/use-start";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import { Ending } from "./parts/Ending";
import type { OpenDialog } from "./PlayDialogs";

export function GameEnding({ openDialog }: { openDialog: OpenDialog }) {
  const record = useGame((game) => game.record);
  const canTakeBack = useGame((game) => game.canTakeBack);
  const { start, error } = useStart();
  const outcome = record?.summary.outcome;
  if (!outcome) return null;

  return (
    <Ending
      result={outcome.result}
      verdict={verdict(outcome, record.opponent)}
      reason={error ?? text.status.reason(outcome)}
      tools={
        <>
          {canTakeBack && (
            <IconButton icon={Undo2} label={text.play.takeback} onClick={() => session()?.takeBack()} />
          )}
          <IconButton icon={ArrowUpDown} label={text.play.flip} onClick={flipBoard} />
        </>
      }
    >
      <button className="button" onClick={() => openDialog({ kind: "new" })}>
        {text.newGame.title}
      </button>
      {record.opponent.kind !== "online" && (
        <button className="button" onClick={() => start(rematchOf(record))}>
          {text.play.rematch}
        </button>
      )}
      {record.summary.plies > 0 && record.variant === "arcane" && (
        <button className="button primary" onClick={() => viewPly(0)}>
          {text.play.replay}
        </button>
      )}
      {record.summary.plies > 0 && record.variant !== "arcane" && (
        <a className="button primary" href={`#/${analysisRoute({ id: record.id, review: true })}`}>
          {text.play.review}
        </a>
      )}
    </Ending>
  );
}
