import type { Color } from "jackdaw-chess";
import { useSettings } from "../settings/store";

/** The side whose player has one of the user's remembered names. */
export function sideOfUser(players: Record<Color, string>): Color | null {
  const { lichess, chesscom } = useSettings.getState();
  const isUser = (player: string) =>
    player !== "" && [lichess, chesscom].some((name) => name.toLowerCase() === player.toLowerCase());
  return isUser(players.white) ? "white" : isUser(players.black) ? "black" : null;
}
