import type { ArcaneRules, PlayedAction } from "jackdaw-chess";

export interface Step {
  task: (rules: ArcaneRules) => string;
  accepts: (action: PlayedAction) => boolean;
  /** Black's answer. */
  reply?: string;
}

export interface Lesson {
  title: string;
  /** White is the user, and acts first. */
  position: string;
  steps: Step[];
  moral: (rules: ArcaneRules) => string;
}

/** Where a card is to be cast, White has a piece for every kind of cost, since cards get rebalanced. */
export const LESSONS: [Lesson, ...Lesson[]] = [
  {
    title: "Draft",
    position:
      "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R w KQkq - 1 9 arcane=1 deal=1 phase=draft",
    steps: [
      {
        task: ({ picks }) =>
          `Every few turns both players get the same offer of cards. Read them, and take any ${picks}.`,
        accepts: ({ kind }) => kind === "draft",
      },
    ],
    moral: ({ handLimit }) =>
      `In a game you could cast one this very turn. You may hold ${handLimit}, and your opponent sees them.`,
  },
  {
    title: "Cast",
    position: "r5k1/pp3ppp/2n5/8/8/2N2B2/PP3PPP/4R1K1 w - - 0 22 arcane=1 deal=1 hands=banish/-",
    steps: [
      {
        task: () =>
          "You move or cast, never both. Tap Banish, Black’s rook, a piece to sacrifice, and then Cast.",
        accepts: ({ events }) => events.some((event) => event.type === "banished" && event.piece === "r"),
        reply: "g8f8",
      },
    ],
    moral: () =>
      "Strong cards cost a piece. The hourglass by your name counts the turns until you can cast again.",
  },
  {
    title: "Totems",
    position: "6k1/pp3ppp/2n5/8/8/3B4/PP3PPP/2R3K1 w - - 0 22 arcane=1 deal=1 hands=boost-totem/-",
    steps: [
      {
        task: () =>
          "Cast the Boost Totem on a square next to your bishop. It works in its aura, the frame around it.",
        accepts: ({ events }) =>
          events.some((event) => event.type === "totem-placed" && /^[c-e][2-4]$/.test(event.square)),
        reply: "h7h6",
      },
      {
        task: () =>
          "In the aura your bishop may step one square any way. Move it straight up, down or sideways.",
        accepts: ({ events }) =>
          events.some((event) => event.type === "moved" && event.how === "boost" && event.piece === "b"),
      },
    ],
    moral: () => "Your bishop is now on dark squares! An enemy piece that lands on your totem destroys it.",
  },
  {
    title: "Check",
    position: "4r1k1/pp3ppp/8/8/8/2N5/PP3PPP/R3K3 w - - 0 22 arcane=1 deal=1 hands=banish/-",
    steps: [
      {
        task: () => "In check, magic is off: tap your card to see. Then get out of check with a plain move.",
        accepts: ({ kind }) => kind === "move",
      },
    ],
    moral: () =>
      "Check also thaws any frozen pieces of yours. And no spell can ever give check, so mate comes by a move.",
  },
  {
    title: "Portals",
    position: "5bkr/pp3prp/8/8/8/8/PP3PPP/1N4K1 w - - 0 22 arcane=1 deal=1 portals=c3,f6",
    steps: [
      {
        task: () => "A piece that lands on a portal comes out of its twin. Find the checkmate in one.",
        accepts: ({ checkmate }) => checkmate,
      },
    ],
    moral: () =>
      "Checkmate! Both players can use the portals, so watch the ones near your own king. You are ready.",
  },
];
