// A seat's token travels only in a link's fragment, which a browser never sends.
import * as v from "valibot";
import { gameId, token } from "../../protocol/index.ts";

export const gameRoute = (id: string): string => `online/${id}`;

export const isGameId = (id: string): boolean => v.is(gameId, id);

/** Anyone may have it: it offers the free seat, and after that a view of the game. */
export function invitationLink(page: string, id: string): string {
  return new URL(`./#/${gameRoute(id)}`, page).href;
}

/** Whoever has it holds the seat. */
export function seatLink(page: string, id: string, seatToken: string): string {
  return `${invitationLink(page, id)}?seat=${seatToken}`;
}

/** The token in a route's query: `undefined` if it has none, and `null` if it is damaged. */
export function tokenIn(query: string): string | null | undefined {
  const given = new URLSearchParams(query).get("seat");
  if (given === null) return undefined;
  return v.is(token, given) ? given : null;
}

export interface PastedLink {
  route: string;
  /** Where a seat's link is from. Its token must not be shown to any other site. */
  seatOrigin: string | null;
}

/** Finds a link to a game in pasted text, which may be a whole message. */
export function findLink(pasted: string): PastedLink | null {
  const found = /#\/online\/([\w-]+)(\?seat=[\w-]*)?/.exec(pasted);
  const [, id = "", seat] = found ?? [];
  if (!found || !isGameId(id)) return null;
  const address = pasted.slice(0, found.index).split(/\s/).at(-1)!;
  const origin = /https?:\/\/[^/?]+/i.exec(address)?.[0] ?? "";
  return { route: gameRoute(id) + (seat ?? ""), seatOrigin: seat && origin ? origin.toLowerCase() : null };
}

/** Whether the address leads each device to itself. */
export function isLocal({ hostname }: URL): boolean {
  return /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
}
