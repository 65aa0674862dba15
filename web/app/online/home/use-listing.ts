import { useEffect, useState } from "react";
import { MAX_GAMES_AT_ONCE } from "../../../protocol/index.ts";
import type { GameState } from "../../../protocol/index.ts";
import type { LinkStatus } from "../client/connection";
import { newRequestId } from "../client/secrets";
import { connection } from "../page-connection";

const ASK_EVERY_MS = 3000;

/** The state of each game, `null` if the server has no such game. Asking does not show the player as present. */
export function useListing(ids: readonly string[]) {
  const [states, setStates] = useState<Partial<Record<string, GameState | null>>>({});
  const [link, setLink] = useState<LinkStatus>("connecting");

  useEffect(() => {
    if (ids.length === 0) return;
    let withdrawals: (() => void)[] = [];
    const withdraw = () => withdrawals.forEach((each) => each());
    const askAbout = (games: string[]) =>
      connection.ask({ type: "list", id: newRequestId(), games }, (answer) => {
        setLink(connection.status);
        if (answer.type !== "listed") return;
        const listed = Object.fromEntries(answer.games.map(({ game, state }) => [game, state]));
        setStates((known) => ({ ...known, ...listed }));
      });
    const ask = () => {
      withdraw();
      withdrawals = [];
      for (let first = 0; first < ids.length; first += MAX_GAMES_AT_ONCE)
        withdrawals.push(askAbout(ids.slice(first, first + MAX_GAMES_AT_ONCE)));
    };
    const stopListening = connection.listen({ onStatus: setLink });
    ask();
    const timer = setInterval(() => document.hidden || ask(), ASK_EVERY_MS);
    return () => {
      clearInterval(timer);
      withdraw();
      stopListening();
    };
  }, [ids]);

  return { states, link };
}
