import type { ArcaneRules } from "jackdaw-chess";
import { count } from "../../text";

const turns = (n: number) => count(n, "turn");

export const rulesText = {
  open: "Rules",
  howToPlay: "How to play Arcane",
  title: "Arcane Chess",
  lead: "It is chess, plus cards.",
  essentials: [
    "On your turn, move or cast, never both.",
    "A spell can never give check.",
    "In check, magic is off: answer with a plain chess move.",
    "Nothing is hidden. You see both hands, and get the same offers.",
  ],
  marksTitle: "On the board",
  marks: (rules: ArcaneRules) => ({
    boost:
      "Boost Totem. Its owner’s knights, bishops and rooks in its aura may step one square any way, without capturing.",
    slowing: `Slowing Totem. Enemy bishops, rooks and queens in its aura move at most ${count(rules.slowedRange, "square")}.`,
    frost: `Frost Totem. Whoever captures its owner’s piece in its aura freezes for ${turns(rules.frostTurns)}, kings aside.`,
    resurrection:
      "Resurrection Totem. When its owner’s piece is captured anywhere, the totem turns into a copy of it.",
    portal:
      "Portal. A knight, bishop, rook or queen that lands on it comes out of its twin, unless that is occupied.",
    frozen: "Frozen, with the turns left. It cannot move, but still gives check and guards squares.",
    crowned:
      "Crowned, with the turns left. Then it is a pawn again on your ranks 2 to 5, and vanishes anywhere else.",
  }),
  sections: (rules: ArcaneRules) => [
    {
      title: "Drafting",
      points: [
        `Black first drafts on turn ${rules.firstDraftTurn.black}, and White on turn ${rules.firstDraftTurn.white}. Both draft on turn ${rules.secondDraftTurn}, and every ${turns(rules.draftInterval)} after.`,
        `An offer has a card of each rarity. Take ${rules.picks}, discard down to ${rules.handLimit}, and then play your turn.`,
        `With a clock, your time stands still for up to ${rules.draftWindowMs / 1000} seconds. Then the draft is made for you.`,
        `This game’s deal number, ${rules.deal}, fixes every offer and every cost.`,
      ],
    },
    {
      title: "Casting",
      points: [
        "Pay the card’s cost with a piece of your choice. If you cannot pay, you cannot cast.",
        "After a cast you cannot cast any card until its cooldown has passed, nor while you have a crowned queen.",
        "A cast must leave neither king in check. Kings are never frozen or sacrificed.",
        "Spells place things only on squares with no piece, totem or portal, and cannot move or change a frozen piece.",
      ],
    },
    {
      title: "Totems and portals",
      points: [
        "A totem is of its owner’s colour, and stands on their ranks 2 to 5. Its aura is the frame around it. A new totem replaces the old.",
        "Totems block nothing. An enemy piece that ends its move on one destroys it.",
        "Both players use the one pair of portals, in both directions. Coming out may give check; nothing attacks through them.",
      ],
    },
    {
      title: "Check and the end",
      points: [
        "In check, or with no legal move, your pieces thaw and you must make a plain move: no casting, boosting, slowing or portals.",
        "You win by checkmate, by resignation or on time.",
        `It is a draw by agreement, stalemate, bare kings, threefold repetition, 50 turns with no capture or pawn move, or the end of turn ${rules.lastTurn}.`,
      ],
    },
  ],
  cardsTitle: "The cards of this game",
};
