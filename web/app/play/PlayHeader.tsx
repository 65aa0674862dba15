import { ClipboardList, Plus, Settings } from "lucide-react";
import { gameName, verdict, whoseMove } from "../game/describe";
import { useGame } from "../game/store";
import type { GameState } from "../game/store";
import { navigate } from "../router";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import { Header } from "./parts/Header";
import type { OpenDialog } from "./PlayDialogs";

function statusOf({ record, activity, viewedPly }: GameState): string {
  if (!record) return text.app.name;
  const { outcome, turn } = record.summary;
  if (viewedPly !== null) return text.status.browsing;
  if (outcome) return verdict(outcome, record.opponent);
  if (record.paused) return text.status.paused;
  return activity ? text.status[activity] : whoseMove(turn, record.opponent);
}

export function PlayHeader({ openDialog }: { openDialog: OpenDialog }) {
  const status = useGame(statusOf);
  const name = useGame(({ record }) => record && gameName(record));
  return (
    <Header status={status} name={name}>
      <IconButton icon={Plus} label={text.newGame.title} onClick={() => openDialog({ kind: "new" })} />
      <IconButton
        icon={ClipboardList}
        label={text.transfer.open}
        disabled={name === null}
        onClick={() => openDialog({ kind: "transfer", pasted: "" })}
      />
      <IconButton icon={Settings} label={text.settings.title} onClick={() => navigate("settings")} />
    </Header>
  );
}
