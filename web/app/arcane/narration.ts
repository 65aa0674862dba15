// An action in words, for the banner and the screen reader.
import type { ArcaneEvent, ArcaneRules, CardId, PlayedAction } from "jackdaw-chess";
import { PIECE_NAMES as pieces } from "../../board/text";
import { count, text } from "../text";
import { arcaneText, listed } from "./text";

const { colors } = text;
const { totem } = arcaneText.board;

export const cardNames = (cards: CardId[], rules: ArcaneRules): string[] =>
  cards.map((id) => rules.cards[id].name);

function told(event: ArcaneEvent, rules: ArcaneRules): string {
  const piece =
    "piece" in event && "square" in event ? `${event.color} ${pieces[event.piece]} on ${event.square}` : "";
  switch (event.type) {
    case "drafted": {
      const discards =
        event.discards.length > 0 ? `, and discards ${listed(cardNames(event.discards, rules))}` : "";
      return `${colors[event.color]} takes ${listed(cardNames(event.picks, rules))}${discards}`;
    }
    case "cast":
      return `${colors[event.color]} casts ${rules.cards[event.card].name}`;
    case "moved":
      return `${colors[event.color]} ${pieces[event.piece]} ${event.from} to ${event.to}${event.how === "boost" ? ", boosted" : ""}`;
    case "portal-travel":
      return `Through the portal to ${event.to}`;
    case "captured":
      return `Takes the ${piece}`;
    case "vanished":
      return `The ${piece} vanishes`;
    case "sacrificed":
    case "banished":
    case "summoned":
    case "resurrected":
    case "thawed":
      return `The ${piece} is ${event.type}`;
    case "promoted":
    case "reforged":
    case "crowned":
    case "uncrowned":
      return `The ${event.color} ${pieces[event.was]} on ${event.square} becomes a ${event.type === "crowned" ? "crowned " : ""}${pieces[event.piece]}`;
    case "frozen":
      return `The ${piece} is frozen for ${count(event.turns, "turn")}`;
    case "totem-placed":
      return `${totem(event.color, event.totem)} stands on ${event.square}`;
    case "totem-replaced":
    case "totem-destroyed":
      return `${totem(event.color, event.totem)} on ${event.square} is ${event.type === "totem-replaced" ? "gone" : "destroyed"}`;
    case "portals-opened":
    case "portals-closed":
      return `The portals on ${listed(event.squares)} ${event.type === "portals-opened" ? "open" : "close"}`;
    case "clock-gift":
      return `${colors[event.color]} gains ${event.ms / 1000} seconds`;
  }
}

/** A gift of time means nothing in a game that is not `timed`. */
export function narrate(action: PlayedAction, rules: ArcaneRules, timed: boolean): string {
  const sentences = action.events
    .filter(({ type }) => timed || type !== "clock-gift")
    .map((event) => told(event, rules));
  if (action.check) sentences.push(action.checkmate ? "Checkmate" : "Check");
  return sentences.join(". ");
}

/** What deserves a banner: a draft, a cast, or a totem that has done its work or fallen. */
export function headlineOf(
  action: PlayedAction,
  player: string,
  rules: ArcaneRules,
): { cards: CardId[]; caption: string; title: string } | null {
  for (const event of action.events) {
    const about = (card: CardId, caption: string) => ({
      cards: [card],
      caption,
      title: rules.cards[card].name,
    });
    if (event.type === "cast")
      return about(event.card, player === text.game.you ? "You cast" : `${player} casts`);
    if (event.type === "resurrected") return about("resurrection-totem", `A ${pieces[event.piece]} returns`);
    if (event.type === "frozen" && event.by === "frost-totem")
      return about("frost-totem", "The capturer freezes");
    if (event.type === "totem-destroyed") return about(`${event.totem}-totem`, "Destroyed");
    if (event.type === "drafted") {
      const caption = player === text.game.you ? "You take" : `${player} takes`;
      return { cards: event.picks, caption, title: listed(cardNames(event.picks, rules)) };
    }
  }
  return null;
}
