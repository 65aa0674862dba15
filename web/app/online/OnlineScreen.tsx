import { useEffect, useMemo, useState } from "react";
import { explain } from "../errors";
import { redirect, useRoute } from "../router";
import { text } from "../text";
import { showToast } from "../ui/toast";
import { isFinal } from "./client/connection";
import type { LinkStatus } from "./client/connection";
import type { Refusal } from "./client/replica";
import { createGame, parseChallenge } from "./create";
import { discover, useServer } from "./discovery";
import { isKnown, useOnlineGame } from "./games";
import { gameRoute, isGameId, tokenIn } from "./links";
import { Lobby } from "./lobby/Lobby";
import "./online.css";
import { GameScreen } from "./screen/GameScreen";
import { useNews } from "./screen/use-news";
import { takeSeat } from "./seats";
import { Loading, Stop, Waiting } from "./Stop";
import { onlineText } from "./text";

const { errors, lobby, link: linkText } = onlineText;

function faultIn(query: string): string | null {
  try {
    parseChallenge(query);
    return null;
  } catch (error) {
    return explain(error, (cause) => cause);
  }
}

function NewGame({ query }: { query: string }) {
  const [link, setLink] = useState<LinkStatus>("connecting");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const fault = useMemo(() => faultIn(query), [query]);
  useEffect(() => {
    if (fault) return;
    const onCreated = (id: string) => redirect(gameRoute(id));
    return createGame(query, { onStatus: setLink, onRefusal: setRefusal, onCreated });
  }, [query, fault]);

  if (fault) return <Stop message={fault} />;
  if (refusal) return <Stop message={errors.notCreated} note={refusal.message} />;
  return <Waiting link={link} message={lobby.creating} />;
}

/** Stores the seat of a private link, and takes the token out of the address and the history. */
function SeatLink({ id, token }: { id: string; token: string | null }) {
  useEffect(() => {
    if (token === null) showToast(errors.noSeat, "error");
    else if (!takeSeat(id, token, null)) showToast(errors.otherSeat, "error");
    redirect(gameRoute(id));
  }, [id, token]);
  return null;
}

const NoGame = () => <Stop message={errors.noGame} note={errors.noGameNote} />;

function Game({ id }: { id: string }) {
  const game = useOnlineGame(id);
  useNews(game);
  if (!game) return null;
  const { failure, link } = game;
  if (failure?.code === "no-game") return <NoGame />;
  if (failure) return <Stop message={errors.notOpened} note={failure.message} />;
  // Until it is known whose seat a token holds, its owner must not be shown as a guest.
  const unsure = game.token !== undefined && !game.seat && !game.synced && game.pending.length === 0;
  if (!isKnown(game) || unsure || isFinal(link)) return <Waiting link={link} message={lobby.opening} />;
  const { phase } = game.state;
  const neverBegan =
    phase === "aborted" &&
    game.events.length === 2 &&
    game.events[0]?.type === "created" &&
    game.events[0].by;
  if (neverBegan) return <Stop message={lobby.cancelled} />;
  return phase === "waiting" ? <Lobby game={game} /> : <GameScreen game={game} />;
}

export function OnlineScreen() {
  const { path, query } = useRoute();
  const { server, asked } = useServer();
  const id = path.slice(gameRoute("").length);
  const token = tokenIn(query);

  if (isGameId(id) && token !== undefined) return <SeatLink id={id} token={token} />;
  if (!server && !asked) return <Loading />;
  if (server === null) return <Stop message={errors.noServer} note={errors.noServerNote} />;
  if (server === undefined) {
    const retry = { label: text.common.retry, act: discover };
    return <Stop message={linkText.offline} note={text.errors.checkConnection} remedy={retry} />;
  }
  if (id === "new") return <NewGame key={query} query={query} />;
  return isGameId(id) ? <Game key={id} id={id} /> : <NoGame />;
}
