import { ChartSpline, Copy, Trash2, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { Diagram } from "../../board";
import { analysisRoute } from "../analysis/route";
import { gameName, verdict, whoseMove } from "../game/describe";
import { resumeGame } from "../game/open";
import { userColor } from "../game/setup";
import { navigate } from "../router";
import type { GameRecord, StoredGame } from "../storage/record";
import { discardGame } from "../storage/saver";
import { text } from "../text";
import { CopyFields } from "../transfer/CopyFields";
import { Confirm, Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { showToast } from "../ui/toast";

function discard(id: string): void {
  discardGame(id).catch(() => showToast(text.errors.notDeleted, "error"));
}

function Summary({ record }: { record: GameRecord }) {
  const { fen, turn, plies, outcome } = record.summary;
  return (
    <button className="game-summary tappable" onClick={() => resumeGame(record.id)}>
      <Diagram position={fen} orientation={userColor(record.opponent) ?? "white"} />
      <span className="grow">
        <strong>{outcome ? verdict(outcome, record.opponent) : whoseMove(turn, record.opponent)}</strong>
        <small>{gameName(record)}</small>
        <small>
          {text.home.moves(plies)} · {text.home.date(record.updatedAt)}
        </small>
      </span>
    </button>
  );
}

export function GameRow({ game }: { game: StoredGame }) {
  const [dialog, setDialog] = useState<"copy" | "delete" | null>(null);
  const close = () => setDialog(null);
  const record = game.state === "readable" ? game.record : null;

  return (
    <div className="game-row">
      {game.state === "readable" ? (
        <Summary record={game.record} />
      ) : (
        <p className="row grow">
          <TriangleAlert />
          <small>{text.errors[game.state]}</small>
        </p>
      )}
      {record?.summary.outcome && record.summary.plies > 0 && record.variant !== "arcane" && (
        <IconButton
          icon={ChartSpline}
          label={text.home.review}
          onClick={() => navigate(analysisRoute({ id: record.id, review: true }))}
        />
      )}
      {record && <IconButton icon={Copy} label={text.transfer.copyTitle} onClick={() => setDialog("copy")} />}
      {game.state !== "newer" && (
        <IconButton icon={Trash2} label={text.home.delete} onClick={() => setDialog("delete")} />
      )}
      {dialog === "copy" && record && (
        <Dialog title={text.transfer.copyTitle} onClose={close}>
          <div className="dialog-body">
            <CopyFields fen={record.summary.fen} record={record} />
          </div>
        </Dialog>
      )}
      {dialog === "delete" && (
        <Confirm
          title={text.home.deleteTitle}
          body={text.home.deleteBody}
          choices={[{ label: text.home.deleteConfirm, tone: "danger", act: () => discard(game.id) }]}
          onClose={close}
        />
      )}
    </div>
  );
}
