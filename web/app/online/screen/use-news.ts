import { useEffect, useRef } from "react";
import type { Color, GameEvent } from "../../../protocol/index.ts";
import { cue } from "../../platform/feedback";
import { navigate } from "../../router";
import { showToast } from "../../ui/toast";
import { isOver } from "../client/log";
import type { KnownGame, OnlineGame } from "../games";
import { gameRoute } from "../links";
import { onlineText } from "../text";

const { news } = onlineText;

/** What the opponent does that calls for the user, who may be looking elsewhere. */
const CALLS: GameEvent["type"][] = ["joined", "offered"];

/** What the screen does not show by itself. */
function newsOf(event: GameEvent, seat: Color | null, before: KnownGame["state"]): string | null {
  switch (event.type) {
    case "joined":
      return seat && (event.by === seat ? news.begun : news.joined);
    case "declined":
      return seat && event.by !== seat && before.offers[event.offer] === seat
        ? news.declined(event.offer)
        : null;
    case "took-back":
      return news.tookBack;
    case "played":
      return event.by === seat && event.request === undefined ? news.draftTimedOut : null;
    default:
      return null;
  }
}

/** Marks what happens while the game is on the screen, and follows a rematch that the user has agreed to. */
export function useNews(game: OnlineGame | undefined): void {
  const shown = useRef(game?.state);
  useEffect(() => {
    const before = shown.current;
    shown.current = game?.state;
    if (!before || !game?.state) return;
    const { seat, state } = game;
    const fresh = game.events.slice(before.seq);
    const message = fresh.map((event) => newsOf(event, seat, before)).findLast(Boolean);
    if (message) showToast(message);
    if (isOver(state) && !isOver(before)) cue("end");
    else if (seat && fresh.some((event) => CALLS.includes(event.type) && "by" in event && event.by !== seat))
      cue("check");
    if (seat && state.next && !before.next) navigate(gameRoute(state.next));
  }, [game]);
}
