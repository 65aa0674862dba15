import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Diagram } from "../../../board";
import type { GameState } from "../../../protocol/index.ts";
import { text } from "../../text";
import { Confirm } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { isOver } from "../client/log";
import type { Seat } from "../client/ports";
import { useOnlineGame } from "../games";
import { gameRoute } from "../links";
import { standing } from "../screen/describe";
import { forgetSeat, notesOf } from "../seats";
import { onlineText } from "../text";

const { home: words } = onlineText;

export interface SeatedGame {
  id: string;
  seat: Seat;
  /** `null` if the server has no such game, and `undefined` if it has never said. */
  state: GameState | null | undefined;
}

export function isUsersTurn({ seat, state }: SeatedGame): boolean {
  return state?.phase === "playing" && state.turn === seat.color && seat.pending.length === 0;
}

/** Whether there is more to do than list it: a command to deliver, a game to keep, or a rematch to follow. */
function needsVisit({ id, seat, state }: SeatedGame): boolean {
  if (seat.pending.length > 0) return true;
  if (!state) return false;
  const awaitsAnswer = notesOf(id).ended.read() && state.offers.rematch === seat.color && !state.next;
  return !seat.color || (isOver(state) && !awaitsAnswer);
}

function statusOf(game: SeatedGame): string {
  const { seat, state } = game;
  if (state === null) return words.gone;
  if (seat.pending.some(({ command }) => command.type === "play")) return words.sending;
  if (seat.pending.some(({ command }) => command.type === "abort")) return words.cancelling;
  if (!state || !seat.color) return words.unknown;
  if (state.phase === "playing" && state.turn !== seat.color) return words.theirMove;
  return state.offers.rematch === seat.color ? words.rematchOffered : standing(state, seat.color);
}

export function OnlineRow({ game }: { game: SeatedGame }) {
  const { id, seat, state } = game;
  const [removing, setRemoving] = useState(false);
  useOnlineGame(id, needsVisit(game));
  return (
    <div className="game-row online-row" data-users-turn={isUsersTurn(game)}>
      <a className="game-summary tappable" href={`#/${gameRoute(id)}`}>
        <Diagram position={state?.position ?? ""} orientation={seat.color ?? "white"} />
        <span className="grow">
          <strong>{statusOf(game)}</strong>
          {state && <small>{onlineText.gameName(state)}</small>}
          {state && <small>{text.home.date(state.updatedAt)}</small>}
        </span>
      </a>
      {state === null && <IconButton icon={Trash2} label={words.remove} onClick={() => setRemoving(true)} />}
      {removing && (
        <Confirm
          title={words.removeTitle}
          body={words.removeBody}
          choices={[{ label: words.removeConfirm, tone: "danger", act: () => forgetSeat(id) }]}
          onClose={() => setRemoving(false)}
        />
      )}
    </div>
  );
}
