import type { Color } from "jackdaw-chess";
import { verdict } from "../../game/describe";
import { session } from "../../game/open";
import { userColor } from "../../game/setup";
import { isOver, orientationOf, useGame, viewPly } from "../../game/store";
import { Actions } from "../../play/Actions";
import { GameEnding } from "../../play/GameEnding";
import { playerOf } from "../../play/GamePlayer";
import { PlayHeader } from "../../play/PlayHeader";
import { useDialogs } from "../../play/use-dialogs";
import { Veil } from "../../play/Veil";
import type { GameRecord } from "../../storage/record";
import { text } from "../../text";
import { RulesButton } from "../rules/RulesButton";
import { ArcaneTable } from "../table/ArcaneTable";
import { TableFrame } from "../table/TableFrame";
import { momentAt } from "../view";
import { ArcaneSession } from "./session";
import { useArcane } from "./store";

function act(action: string): void {
  const open = session();
  if (open instanceof ArcaneSession) open.act(action);
}

function usersSides({ opponent }: GameRecord): Color[] {
  const user = userColor(opponent);
  return user ? [user] : ["white", "black"];
}

export function ArcaneGame() {
  const game = useGame();
  const { view, hint, draftDeadline } = useArcane();
  const { record, viewedPly } = game;
  const [dialog, openDialog] = useDialogs(view ? momentAt(view, viewedPly).position : "");
  const header = (
    <PlayHeader openDialog={openDialog} drafting={view?.now.phase === "draft"}>
      {view && <RulesButton rules={view.rules} tutorial />}
    </PlayHeader>
  );

  if (!view || !record) {
    return (
      <TableFrame>
        {header}
        <div className="play-board">
          <Veil />
        </div>
      </TableFrame>
    );
  }
  const { outcome } = record.summary;
  return (
    <ArcaneTable
      view={view}
      sides={usersSides(record)}
      paused={record.paused}
      orientation={orientationOf(game)}
      onAction={act}
      players={{ white: playerOf("white", record.opponent), black: playerOf("black", record.opponent) }}
      clock={game.clock}
      draftDeadline={draftDeadline}
      viewedPly={viewedPly}
      onView={viewPly}
      resetKey={game.inputEpoch}
      hint={hint}
      onHint={() => session()?.requestHint()}
      ending={outcome ? `${verdict(outcome, record.opponent)}. ${text.status.reason(outcome)}` : undefined}
      header={header}
      actions={isOver(game) ? <GameEnding openDialog={openDialog} /> : <Actions openDialog={openDialog} />}
      veil={<Veil />}
    >
      {dialog}
    </ArcaneTable>
  );
}
