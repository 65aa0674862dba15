import { createChess } from "../../../dist/lib/api/index.js";
import { EngineFault } from "../uci-engine.mjs";

const SIDES = ["white", "black"];
/** An engine that is this late is taken to have hung. */
const PATIENCE_MS = 10_000;

/** Ends a game that both engines see as decided, or as dead. `scores` are White's, one for each move. */
function adjudicate(chess, scores) {
  const allOfLast = (plies, test) => scores.length >= plies && scores.slice(-plies).every(test);
  if (allOfLast(6, (score) => score >= 600)) chess.resign("black");
  if (allOfLast(6, (score) => score <= -600)) chess.resign("white");
  if (scores.length >= 60 && allOfLast(12, (score) => Math.abs(score) <= 8)) chess.agreeDraw();
}

function limitsOf({ nodes, incrementMs }, remainingMs) {
  if (nodes) return `nodes ${nodes}`;
  const [white, black] = remainingMs.map(Math.floor);
  return `wtime ${white} btime ${black} winc ${incrementMs} binc ${incrementMs}`;
}

/**
 * Plays one game between `engines`, White's first. `control` is { nodes } or { initialMs, incrementMs }.
 * Resolves to White's points, the PGN, and the fault that lost the game if there was one.
 */
export async function playGame({ engines, names, fen, control, adjudicates }) {
  const chess = await createChess();
  if (!chess.loadFEN(fen)) throw new Error(`${fen}: ${chess.getLastError()}`);
  const remainingMs = [control.initialMs ?? 60_000, control.initialMs ?? 60_000];
  const scores = [];
  let position = `fen ${chess.getFEN()} moves`;
  let side = 0;
  let fault;

  try {
    for (side of [0, 1]) {
      if (chess.isChess960()) await engines[side].setOptions({ UCI_Chess960: true });
      await engines[side].newGame();
    }
    while (!chess.getOutcome() && !fault) {
      side = SIDES.indexOf(chess.getTurn());
      const reply = await engines[side].search(
        position,
        limitsOf(control, remainingMs),
        remainingMs[side] + PATIENCE_MS,
      );
      if (!control.nodes && reply.wallMs > remainingMs[side]) fault = "time loss";
      else if ((await chess.makeMove(reply.move)) === "invalid") fault = "illegal move";
      if (!control.nodes) remainingMs[side] += control.incrementMs - reply.wallMs;
      position += ` ${reply.move}`;
      scores.push(side === 0 ? reply.score : -reply.score);
      if (adjudicates && !fault) adjudicate(chess, scores);
    }
  } catch (error) {
    if (!(error instanceof EngineFault)) throw error;
    fault = "crash";
  }

  if (fault === "time loss") chess.flag(SIDES[side]);
  else if (fault) chess.resign(SIDES[side]);
  chess.setTag("White", names[0]);
  chess.setTag("Black", names[1]);
  if (fault) chess.setTag("Fault", fault);
  const whitePoints = { white: 1, black: 0 }[chess.getOutcome().winner] ?? 0.5;
  const pgn = chess.getPGN();
  chess.dispose();
  return { whitePoints, pgn, fault: fault && `${fault} by ${names[side]}` };
}
