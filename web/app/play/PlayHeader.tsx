import { ClipboardList, Settings } from "lucide-react";
import type { ReactNode } from "react";
import { gameName, verdict, whoseMove } from "../game/describe";
import { userColor } from "../game/setup";
import { useGame } from "../game/store";
import type { GameState } from "../game/store";
import { navigate } from "../router";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import { Header } from "./parts/Header";
import type { OpenDialog } from "./PlayDialogs";

function statusOf({ record, activity, viewedPly, positions }: GameState, drafting: boolean): string {
  if (!record) return text.app.name;
  const { outcome, turn } = record.summary;
  if (viewedPly !== null) return text.status.browsing;
  if (outcome) return verdict(outcome, record.opponent);
  if (record.paused) return text.status.paused;
  if (activity) return text.status[activity];
  const whose = whoseMove(turn, record.opponent);
  if (!drafting) return positions.at(-1)?.check ? text.status.check(whose) : whose;
  return turn === userColor(record.opponent) ? text.status.yourDraft : text.status.drafts(turn);
}

interface PlayHeaderProps {
  openDialog: OpenDialog;
  drafting?: boolean;
  /** The first of its buttons. */
  children: ReactNode;
}

export function PlayHeader({ openDialog, drafting = false, children }: PlayHeaderProps) {
  const status = useGame((game) => statusOf(game, drafting));
  const name = useGame(({ record }) => record && gameName(record));
  const arcane = useGame((game) => game.arcane);
  return (
    <Header status={status} name={name}>
      {children}
      <IconButton
        icon={ClipboardList}
        label={arcane ? text.transfer.arcaneOpen : text.transfer.open}
        disabled={name === null}
        onClick={() => openDialog({ kind: "transfer", pasted: "" })}
      />
      <IconButton icon={Settings} label={text.settings.title} onClick={() => navigate("settings")} />
    </Header>
  );
}
