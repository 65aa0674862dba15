// The panel's words. The causes of a bad FEN or PGN come from the library.
import type { Color, Outcome, PgnError, Status, TreeNode } from "jackdaw-chess";
import { text as frameText } from "../text";

const colors: Record<Color, string> = { white: "White", black: "Black" };

const endings: Record<Status, string> = {
  ongoing: "",
  checkmate: "Checkmate",
  stalemate: "Draw by stalemate",
  insufficient: "Draw by insufficient material",
  threefold: "Draw by repetition",
  fivefold: "Draw by repetition",
  fifty: "Draw by the fifty-move rule",
  seventyfive: "Draw by the seventy-five-move rule",
};

export const text = {
  colors,
  endings,
  moves: "Moves",
  first: "Start",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  flip: "Flip the board",
  chooser: "Game",
  gameName: (number: number, name: string) => (name ? `${number}. ${name}` : `Game ${number}`),
  result: (result: Outcome["result"]) => result.replaceAll("1/2", "½").replace("-", "–"),
  spoken: ({ id, color, moveNumber, san, comment }: TreeNode) =>
    `${id === 0 ? "Start" : `${colors[color]}, move ${moveNumber}, ${san}`}. ${comment}`,
  tryAgain: frameText.tryAgain,
  play: {
    opponent: (level: number) => `Level ${level}`,
    yourMove: "Your move",
    thinking: "Thinking…",
    browsing: "Earlier position",
    won: "You won by checkmate",
    lost: "You lost by checkmate",
    takeback: "Take back",
    restart: "New game",
  },
  analysis: {
    evaluation: "Evaluation",
    lines: "Engine lines",
  },
  puzzle: {
    toMove: (side: Color) => `${colors[side]} to move`,
    right: "Right. Keep going.",
    wrong: (san: string) => `Not ${san}. Try again.`,
    solved: "Solved",
    shown: "The solution",
    progress: (solved: number, games: number) => `${solved} of ${games} solved`,
    hint: "Hint",
    spokenHint: (from: string, to: string | null) =>
      to ? `Move from ${from} to ${to}.` : `Move from ${from}.`,
    reveal: "Show solution",
    retry: "Retry",
    next: "Next puzzle",
  },
  errors: {
    unreachable: (src: string) =>
      `${src} could not be fetched. On another site, it must allow this one by CORS.`,
    refused: (src: string, status: number) => `${src} could not be fetched: the server answered ${status}.`,
    noGames: "The PGN holds no game.",
    badFen: (cause: string) => `The FEN cannot be used: ${cause}`,
    badPgn: ({ line, column, message }: PgnError) =>
      `The PGN has a fault at line ${line}, column ${column}: ${message}`,
    badMoves: (cause: string) => `The PGN does not follow from the FEN. ${cause}`,
    noSuchGame: (game: number, games: number) => `game is ${game}, but the PGN ends with game ${games}.`,
    noSuchPly: (ply: number, plies: number) => `ply is ${ply}, but the game ends with half-move ${plies}.`,
    noSolution: (side: Color) => `A puzzle needs a PGN whose line has a move for ${colors[side]}.`,
  },
};
