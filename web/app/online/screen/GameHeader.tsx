import { Settings, Share2 } from "lucide-react";
import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import type { Color } from "../../../protocol/index.ts";
import { Header } from "../../play/parts/Header";
import { navigate } from "../../router";
import { text } from "../../text";
import { IconButton } from "../../ui/IconButton";
import type { KnownGame } from "../games";
import { ShareDialog } from "../lobby/ShareDialogs";
import { onlineText } from "../text";
import { standing, troubleOf } from "./describe";

/** A tab in the background says whose move it is. */
function useTitle(status: string): void {
  useEffect(() => {
    const before = document.title;
    document.title = `${status} · ${before}`;
    return () => void (document.title = before);
  }, [status]);
}

interface GameHeaderProps {
  game: KnownGame;
  /** As the board shows it, which may be a move ahead of the server. */
  turn: Color;
  drafting?: boolean;
  browsing: boolean;
  /** Icon buttons of the variant's own. */
  children?: ReactNode;
}

export function GameHeader({ game, turn, drafting, browsing, children }: GameHeaderProps) {
  const [sharing, setSharing] = useState(false);
  const { state, seat } = game;
  const trouble = troubleOf(game);
  const name = onlineText.gameName(state);
  const drafter = turn === seat ? text.status.yourDraft : text.status.drafts(turn);
  const status = drafting && state.phase === "playing" ? drafter : standing({ ...state, turn }, seat);
  useTitle(trouble?.status ?? status);

  return (
    <>
      <Header
        status={trouble?.status ?? (browsing ? text.status.browsing : status)}
        name={trouble?.note ?? (seat ? name : `${onlineText.play.watching} · ${name}`)}
      >
        {children}
        <IconButton icon={Share2} label={onlineText.share.open} onClick={() => setSharing(true)} />
        <IconButton icon={Settings} label={text.settings.title} onClick={() => navigate("settings")} />
      </Header>
      {sharing && <ShareDialog game={game} onClose={() => setSharing(false)} />}
    </>
  );
}
