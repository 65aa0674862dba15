// The words of the Arcane table. The cards' names and spells, and every figure, come from the game's card table.
import type {
  ArcaneCast,
  ArcaneRules,
  Card,
  CardId,
  CastObstacle,
  Color,
  Offer,
  Rarity,
  SideEffect,
  TotemKind,
} from "jackdaw-chess";
import { count, text } from "../text";

const { colors } = text;
const turns = (n: number) => count(n, "turn");
const seconds = (ms: number) => ms / 1000;

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

const TOTEMS: Record<TotemKind, string> = {
  boost: "Boost Totem",
  slowing: "Slowing Totem",
  frost: "Frost Totem",
  resurrection: "Resurrection Totem",
};

const PLACE_TOTEM = ["Tap a square for the totem."];
/** What to tap for each of a card's targets. */
const TARGET_PROMPTS: Record<CardId, string[]> = {
  "summon-pawn": ["Tap a square for the pawn."],
  sidestep: ["Tap the pawn to shift.", "Tap its new square."],
  "boost-totem": PLACE_TOTEM,
  "slowing-totem": PLACE_TOTEM,
  freeze: ["Tap the piece to freeze."],
  crown: ["Tap the pawn to crown."],
  reforge: ["Tap the piece to reforge."],
  "frost-totem": PLACE_TOTEM,
  teleport: ["Tap the piece to teleport.", "Tap its new square."],
  "summon-knight": ["Tap a square for the knight."],
  portals: ["Tap a square for the near portal.", "Tap a square for its twin."],
  swap: ["Tap the first piece.", "Tap the piece to swap it with."],
  "summon-queen": ["Tap a square for the queen."],
  blizzard: [],
  banish: ["Tap the piece to banish."],
  "resurrection-totem": PLACE_TOTEM,
};

function cost(effect: SideEffect, rules: ArcaneRules): string {
  return {
    none: "None",
    "clock-gift": `With a clock, your opponent gains ${seconds(rules.giftMs)} s`,
    "freeze-own": `One of your pieces freezes for ${turns(rules.ownFreezeTurns)}`,
    "sacrifice-pawn": "Sacrifice a pawn",
    "sacrifice-minor": "Sacrifice a knight or bishop",
    "sacrifice-rook": "Sacrifice a rook",
  }[effect];
}

function briefCost(effect: SideEffect, rules: ArcaneRules): string {
  return {
    none: "No cost",
    "clock-gift": `Gives ${seconds(rules.giftMs)} s`,
    "freeze-own": "Freezes yours",
    "sacrifice-pawn": "Costs a pawn",
    "sacrifice-minor": "Costs a piece",
    "sacrifice-rook": "Costs a rook",
  }[effect];
}

const RARITIES: Record<Rarity, string> = {
  common: "Common",
  uncommon: "Uncommon",
  rare: "Rare",
  legendary: "Legendary",
};

const cooldown = (n: number) => (n === 0 ? "None" : `No casting for ${turns(n)}`);

function obstacle(kind: CastObstacle, cooldownLeft: number): string {
  return {
    "game-over": "The game is over.",
    "not-your-turn": "Wait for your turn.",
    drafting: "Finish the draft first.",
    "in-check": "In check, magic is off. Make a plain move.",
    "must-move": "Your pieces have thawed. Make a plain move.",
    cooldown: `Cooling down: no casting for ${turns(cooldownLeft)}.`,
    "crowned-queen": "No casting while you have a crowned queen.",
    "cannot-pay": "You have no piece that can pay.",
    "too-many-pieces": "You have too many pieces.",
    "has-queen": "You have a queen already.",
    "no-target": "No target, or each leaves a king in check.",
  }[kind];
}

function ready({ targets, payer }: ArcaneCast, effect: SideEffect): string {
  const place = targets.length > 0 ? `On ${listed(targets)}` : "Ready";
  return payer ? `${place}, ${effect === "freeze-own" ? "freezing" : "sacrificing"} ${payer}.` : `${place}.`;
}

function offerTitle({ turn: { white, black } }: Offer): string {
  if (white === black) return `Turn ${white}`;
  return black < white
    ? `Turn ${black} for Black, ${white} for White`
    : `Turn ${white} for White, ${black} for Black`;
}

export const arcaneText = {
  card: {
    rarities: RARITIES,
    costLabel: "Cost",
    cooldownLabel: "Cooldown",
    cost,
    briefCost,
    cooldown,
    spoken: (card: Card, rules: ArcaneRules, remark?: string | null) =>
      `${card.name}. ${remark ? `${remark} ` : ""}${RARITIES[card.rarity]}. ${card.spell} Cost: ${cost(card.sideEffect, rules)}. Cooldown: ${cooldown(card.cooldown)}.`,
  },
  hand: {
    of: (side: Color) => `${colors[side]}’s hand`,
    summary: (side: Color, names: string[]) => `${colors[side]}’s hand: ${listed(names) || "no cards"}`,
    empty: "No cards",
    nextCards: (turn: number) => `Cards come on turn ${turn}.`,
    offers: "Future offers",
    nextDraft: (turn: number) => `Turn ${turn}`,
    cooldown: (n: number) => `No casting for ${turns(n)}`,
    obstacle,
  },
  cast: {
    title: (name: string) => `Cast ${name}`,
    target: (card: CardId, index: number) => TARGET_PROMPTS[card][index] ?? "",
    payer: (effect: SideEffect) =>
      effect === "freeze-own" ? "Tap your piece that will freeze." : "Tap the piece to sacrifice.",
    ready,
    choices: (squares: string[]) => ` Choices: ${squares.join(", ")}.`,
    browsing: "Go to the last move to cast.",
    notNow: "You cannot cast just now.",
    confirm: "Cast",
  },
  draft: {
    title: "Draft",
    take: (n: number) => `Take ${count(n, "card")}`,
    discard: (n: number) => `Discard ${count(n, "card")}`,
    hint: "Suggest a draft",
    fresh: "New",
    hide: "Hide the draft",
    show: "Show the draft",
    cards: "Hands and offers",
    timeLeft: "Time to draft",
    seconds: (n: number) => `${n} s`,
    timedOut: "Time ran out, so the draft was made for you.",
    due: (side: Color, n: number) => `${colors[side]} drafts: take ${count(n, "card")}`,
  },
  cards: {
    title: "Cards",
    show: "Show",
    offers: "Offers",
    board: "Board",
    offerTitle,
    offersNote: "Both players get the same offers, and may take the same cards.",
    noOffers: "No drafts are left.",
    noEffects: "No totem, portal, freeze or crown is on the board.",
  },
  board: {
    totems: TOTEMS,
    totem: (side: Color, kind: TotemKind) => `${colors[side]}’s ${TOTEMS[kind]}`,
    aura: (side: Color, kind: TotemKind) => `near ${colors[side]}’s ${TOTEMS[kind]}`,
    portal: (twin: string) => `portal to ${twin}`,
    frozen: (n: number) => `frozen for ${turns(n)}`,
    crowned: (n: number) => `crowned for ${turns(n)}`,
    target: "can be chosen",
    payer: "can pay",
    portals: (squares: string[]) => `Portals on ${listed(squares)}`,
    on: (what: string, square: string) => `${what} on ${square}`,
  },
  import: {
    tooLarge: (megabytes: number) => `No more than ${megabytes} MB of Arcane games can be imported at once.`,
    badGame: (number: number, cause: string) => `Nothing was imported. Game ${number}: ${cause}`,
  },
  hint: (action: string) => `Hint: ${action}`,
};
