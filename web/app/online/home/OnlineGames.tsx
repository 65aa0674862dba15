import { useEffect } from "react";
import { Section } from "../../ui/Page";
import { isFinal } from "../client/connection";
import { forgetOldSeats, notesOf, useOpenSeats } from "../seats";
import { Progress } from "../Stop";
import { onlineText } from "../text";
import { updateApp } from "../update";
import { text } from "../../text";
import { InvitationForm } from "./InvitationForm";
import { isUsersTurn, OnlineRow } from "./OnlineRow";
import type { SeatedGame } from "./OnlineRow";
import { useListing } from "./use-listing";

const { link: words } = onlineText;

/** The games that wait for the user come first, and then the latest. */
function byUrgency(one: SeatedGame, other: SeatedGame): number {
  const turns = Number(isUsersTurn(other)) - Number(isUsersTurn(one));
  return turns || (other.state?.updatedAt ?? 0) - (one.state?.updatedAt ?? 0);
}

export function OnlineGames() {
  const ids = useOpenSeats((seats) => seats.ids);
  const { states, link } = useListing(ids);
  useEffect(forgetOldSeats, []);

  const games = ids.flatMap((id): SeatedGame[] => {
    const notes = notesOf(id);
    const seat = notes.seat.read();
    return seat ? [{ id, seat, state: id in states ? states[id] : notes.log.read()?.state }] : [];
  });

  return (
    <Section title={onlineText.home.title}>
      {games.length > 0 && link === "offline" && <Progress link={link} message={words.offline} />}
      {games.length > 0 && isFinal(link) && (
        <p className="row" role="alert">
          <span className="grow">{link === "app-too-old" ? words.appTooOld : words.serverTooOld}</span>
          {link === "app-too-old" && (
            <button className="button primary" onClick={() => void updateApp()}>
              {text.install.update}
            </button>
          )}
        </p>
      )}
      {games.sort(byUrgency).map((game) => (
        <OnlineRow key={game.id} game={game} />
      ))}
      <InvitationForm />
    </Section>
  );
}
