import { ArrowUpDown, Undo2 } from "lucide-react";
import { analysisRoute } from "../analysis/route";
import { verdict } from "../game/describe";
import { flipBoard, session } from "../game/open";
import { rematchOf } from "../game/setup";
import { useGame } from "../game/store";
import { useStart } from "../game/use-start";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import "./ending.css";
import type { OpenDialog } from "./PlayDialogs";

/** Takes the place of the actions, and leaves the final position in view. */
export function Ending({ openDialog }: { openDialog: OpenDialog }) {
  const record = useGame((game) => game.record);
  const canTakeBack = useGame((game) => game.canTakeBack);
  const { start, error } = useStart();
  const outcome = record?.summary.outcome;
  if (!outcome) return null;

  return (
    <section className="ending" aria-label={text.play.ending}>
      <div className="ending-summary">
        <span className="ending-result">{text.status.result(outcome)}</span>
        <p className="grow">
          <strong>{verdict(outcome, record.opponent)}</strong>
          <small>{error ?? text.status.reason(outcome)}</small>
        </p>
        {canTakeBack && (
          <IconButton icon={Undo2} label={text.play.takeback} onClick={() => session()?.takeBack()} />
        )}
        <IconButton icon={ArrowUpDown} label={text.play.flip} onClick={flipBoard} />
      </div>
      <div className="button-row">
        <button className="button" onClick={() => openDialog({ kind: "new" })}>
          {text.newGame.title}
        </button>
        <button className="button" onClick={() => start(rematchOf(record))}>
          {text.play.rematch}
        </button>
        {record.summary.plies > 0 && (
          <a className="button primary" href={`#/${analysisRoute({ id: record.id, review: true })}`}>
            {text.play.review}
          </a>
        )}
      </div>
    </section>
  );
}
