import { readFileSync } from "node:fs";
import { createChess } from "../../../dist/lib/api/index.js";

const BOOK_PLIES = 10;

/** The flags that matches and tuning share, for parseArgs. */
export const SHARED_FLAGS = {
  games: { type: "string", default: "100" },
  clock: { type: "string", default: "2+0.02" },
  nodes: { type: "string" },
  openings: { type: "string" },
  tables: { type: "string", default: "1" },
  adjudicate: { type: "boolean", default: false },
  out: { type: "string" },
};

export function positiveNumber(flag, text) {
  const number = Number(text);
  if (!(number > 0)) throw new Error(`--${flag} takes a positive number, not "${text}".`);
  return number;
}

export function rulesOf({ nodes, clock, adjudicate }) {
  const [initial, increment = 0] = clock.split("+");
  const control = nodes
    ? { nodes: positiveNumber("nodes", nodes) }
    : {
        initialMs: positiveNumber("clock", initial) * 1000,
        incrementMs: Math.round(Number(increment) * 1000),
      };
  return { control, adjudicates: adjudicate };
}

async function bookOpening(index) {
  const chess = await createChess();
  for (let ply = 0; ply < BOOK_PLIES && (await chess.getBookMoves()).length > 0; ply++) {
    chess.move((await chess.getComputerMove({ seed: index * BOOK_PLIES + ply, ms: 1 })).uci);
  }
  const fen = chess.getFEN();
  chess.dispose();
  return fen;
}

/** A function from a pair's number to its FEN: the lines of an EPD file in turn, or else lines of the book. */
export function openingsOf({ openings }) {
  if (!openings) return bookOpening;
  const lines = readFileSync(openings, "utf8").trim().split(/\s*\n/);
  return (index) => lines[index % lines.length];
}
