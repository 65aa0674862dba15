import { useEffect, useState } from "react";
import { Diagram } from "../../../board";
import type { Color, Start } from "../../../protocol/index.ts";
import { redirect } from "../../router";
import { keepStorage } from "../../storage/database";
import { Page } from "../../ui/Page";
import { useLoaded } from "../../ui/use-loaded";
import type { KnownGame } from "../games";
import { invitationLink } from "../links";
import { Progress } from "../Stop";
import { onlineText } from "../text";
import { loadVariant } from "../variants/variant";
import { MoveSeatButton } from "./ShareDialogs";
import { ShareLink } from "./ShareLink";

const { lobby: words, share, home } = onlineText;

function Terms({ game: { state }, side }: { game: KnownGame; side: Color }) {
  return (
    <p className="game-summary">
      <Diagram position={state.position} orientation={side} />
      <span className="grow">
        <strong>{words.youPlay(side)}</strong>
        <small>{onlineText.gameName(state)}</small>
      </span>
    </p>
  );
}

function HowToPlay({ game }: { game: KnownGame }) {
  const variant = useLoaded(loadVariant[game.state.start.variant]).value;
  return variant?.HowToPlay && <variant.HowToPlay game={game} />;
}

function Host({ game, side }: { game: KnownGame; side: Color }) {
  const cancel = () => {
    game.act({ type: "abort" });
    redirect("");
  };
  return (
    <Page title={words.hostTitle}>
      <div className="card">
        <Progress link={game.link} message={words.waiting} note={words.waitingNote} />
        <div className="stack">
          <ShareLink
            label={share.invitation}
            link={invitationLink(location.href, game.id)}
            message={share.invite}
          />
        </div>
      </div>
      <div className="card">
        <Terms game={game} side={side} />
        <div className="stack">
          <HowToPlay game={game} />
          <MoveSeatButton game={game} />
          <button className="button" disabled={game.pending.length > 0} onClick={cancel}>
            {words.cancel}
          </button>
        </div>
      </div>
    </Page>
  );
}

function Guest({ game, side }: { game: KnownGame; side: Color }) {
  const join = () => {
    game.act({ type: "join" });
    keepStorage();
  };
  return (
    <Page title={words.guestTitle}>
      <div className="card online-guest">
        <Terms game={game} side={side} />
        {game.pending.length > 0 ? (
          <Progress link={game.link} message={home.joining} />
        ) : (
          <div className="stack">
            <button className="button primary" onClick={join}>
              {words.join}
            </button>
            <small>{words.joinNote}</small>
            <HowToPlay game={game} />
          </div>
        )}
      </div>
    </Page>
  );
}

/** So that the game is drawn the moment it starts. */
async function fetchRules(start: Start): Promise<void> {
  const variant = await loadVariant[start.variant]();
  (await variant.create(start)).dispose();
}

/** A game with a free seat. */
export function Lobby({ game }: { game: KnownGame }) {
  const { seat, state } = game;
  const [start] = useState(state.start);
  // A failure shows when the game starts.
  useEffect(() => void fetchRules(start).catch(() => undefined), [start]);
  return seat ? <Host game={game} side={seat} /> : <Guest game={game} side={state.freeSeat ?? "white"} />;
}
