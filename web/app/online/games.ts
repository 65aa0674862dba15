// The games that this page follows. One that no screen shows is kept until its pending commands are delivered.
import { useEffect } from "react";
import { create } from "zustand";
import type { Command, GameState } from "../../protocol/index.ts";
import { closeToast, showToast } from "../ui/toast";
import { isFinal } from "./client/connection";
import { Replica } from "./client/replica";
import type { GameView, Refusal } from "./client/replica";
import { connection } from "./page-connection";
import { freshTokens, notesOf, recountSeats } from "./seats";
import { onlineText } from "./text";
import { sharedLength } from "./variants/line";
import { windUp } from "./wind-up";

export interface OnlineGame extends GameView {
  id: string;
  token: string | undefined;
  /** How often an action has been taken off the board. Each time, a premove loses its meaning. */
  reversals: number;
  act: (command: Command) => void;
  play: (action: string) => void;
}

/** A game of which the server has told something. */
export interface KnownGame extends OnlineGame {
  state: GameState;
}

export const isKnown = (game: OnlineGame): game is KnownGame => game.state !== null;

const followed = new Map<string, { replica: Replica; holders: number }>();
const useGames = create<Partial<Record<string, OnlineGame>>>(() => ({}));

function dropIfIdle(id: string): void {
  const entry = followed.get(id);
  if (!entry || entry.holders > 0) return;
  const { pending, link } = entry.replica.view;
  if (pending.length > 0 && !isFinal(link)) return;
  followed.delete(id);
  entry.replica.close();
  useGames.setState({ [id]: undefined });
}

/** Tells the user, once, of a seat that was not to be had or cannot be kept. */
function checkSeat(game: OnlineGame, before: OnlineGame | undefined): void {
  const { id, seat, synced } = game;
  if (synced && !seat && freshTokens.delete(id)) showToast(onlineText.errors.noSeat, "error");
  if (seat === before?.seat) return;
  recountSeats();
  if (seat && !notesOf(id).seat.read()) showToast(onlineText.errors.seatNotKept, "error");
}

function publish(replica: Replica, view: GameView): void {
  const { id, token } = replica;
  const before = useGames.getState()[id];
  const reversed = before && sharedLength(before.actions, view.actions) < before.actions.length;
  const game: OnlineGame = {
    ...view,
    id,
    token,
    reversals: (before?.reversals ?? 0) + (reversed ? 1 : 0),
    act: (command) => replica.act(command),
    play(action) {
      // It may tell of an earlier move that was refused.
      closeToast();
      replica.play(action);
    },
  };
  checkSeat(game, before);
  if (isKnown(game)) windUp(game);
  useGames.setState({ [id]: game });
  // Not from inside the replica's own call.
  queueMicrotask(() => dropIfIdle(id));
}

function onRefusal(command: Command, refusal: Refusal): void {
  showToast(onlineText.refusal(command, refusal), command.type === "play" ? "error" : "info");
}

function hold(id: string): () => void {
  let entry = followed.get(id);
  if (!entry) {
    const listener = { onChange: (view: GameView) => publish(replica, view), onRefusal };
    const replica: Replica = new Replica(id, connection, notesOf(id), listener, freshTokens.get(id));
    followed.set(id, (entry = { replica, holders: 0 }));
  }
  entry.holders++;
  entry.replica.refresh();
  return () => {
    entry.holders--;
    dropIfIdle(id);
  };
}

/** Follows a game, which shows its player as present, for as long as `wanted`. */
export function useOnlineGame(id: string, wanted = true): OnlineGame | undefined {
  useEffect(() => (wanted ? hold(id) : undefined), [id, wanted]);
  return useGames((games) => games[id]);
}

addEventListener("storage", () => followed.forEach(({ replica }) => replica.refresh()));
