import { Settings, Share2 } from "lucide-react";
import { useState } from "react";
import type { ReactNode } from "react";
import type { Color } from "../../../protocol/index.ts";
import { Header } from "../../play/parts/Header";
import { navigate } from "../../router";
import { text } from "../../text";
import { IconButton } from "../../ui/IconButton";
import type { KnownGame } from "../games";
import { ShareDialog } from "../lobby/ShareDialogs";
import { onlineText } from "../text";
import { leavingOf, offerToAnswer, standing, troubleOf } from "./describe";

interface GameHeaderProps {
  game: KnownGame;
  /** As the board shows it, which may be a move ahead of the server. */
  turn: Color;
  drafting?: boolean;
  browsing: boolean;
  /** Whether the footer can be covered, so that the header must tell of an offer too. */
  showsOffers?: boolean;
  /** Icon buttons of the variant's own. */
  children?: ReactNode;
}

export function GameHeader({ game, turn, drafting, browsing, showsOffers, children }: GameHeaderProps) {
  const [sharing, setSharing] = useState(false);
  const { state, seat } = game;
  const trouble = troubleOf(game);
  const offer = showsOffers && offerToAnswer(game);
  const name = offer ? onlineText.play.asks[offer] : onlineText.gameName(state);
  const drafter = turn === seat ? text.status.yourDraft : text.status.drafts(turn);
  const status = drafting && state.phase === "playing" ? drafter : standing({ ...state, turn }, seat);

  return (
    <>
      <Header
        status={trouble?.status ?? leavingOf(game) ?? (browsing ? text.status.browsing : status)}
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
