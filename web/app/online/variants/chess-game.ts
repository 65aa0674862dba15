import { createChess } from "jackdaw-chess";
import type { Chess, Color, Move } from "jackdaw-chess";
import { offeredMoves } from "../../../board";
import type { BoardPlay, OfferedMove } from "../../../board";
import type { Start } from "../../../protocol/index.ts";
import { gameFields } from "../../game/new-record";
import { currentPosition } from "../../game/position";
import type { Position } from "../../game/position";
import { opposite } from "../../game/setup";
import type { LocalGame } from "./line";

export interface ChessView {
  moves: Move[];
  /** One more than `moves`: the start comes first. */
  positions: Position[];
  turn: Color;
  /** What the board offers to the side to move, and to the other. `null` if the position ends the game. */
  play: Record<"moving" | "waiting", BoardPlay<OfferedMove>> | null;
}

function readView(chess: Chess, previous?: ChessView): ChessView {
  const ply = chess.getPly();
  const last = chess.getLastMove();
  const turn = chess.getTurn();
  const other = opposite(turn);
  return {
    moves: last && previous ? [...previous.moves.slice(0, ply - 1), last] : [],
    positions: [...(previous?.positions.slice(0, ply) ?? []), currentPosition(chess)],
    turn,
    play: chess.getOutcome()
      ? null
      : {
          moving: { side: turn, moves: offeredMoves(chess.getDestinations(), turn) },
          waiting: {
            side: other,
            moves: null,
            premoves: offeredMoves(chess.getPremoveDestinations(), other),
          },
        },
  };
}

export async function createChessGame(start: Start): Promise<LocalGame<ChessView>> {
  const chess = await createChess();
  if (start.variant === "chess960") chess.loadChess960(start.number);
  return {
    rules: chess,
    play: (action) => chess.move(action) !== null,
    spell: (action) => chess.previewMove(action)?.uci,
    read: (previous) => readView(chess, previous),
    fields: () => gameFields(chess),
    dispose: () => chess.dispose(),
  };
}
