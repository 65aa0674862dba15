import { useEffect, useMemo, useRef } from "react";
import { Board } from "../../../board";
import type { Color } from "../../../protocol/index.ts";
import { opposite } from "../../game/setup";
import { cueMove } from "../../platform/feedback";
import { listedMove, Moves } from "../../play/parts/Moves";
import { Captures, PlayerBar } from "../../play/parts/PlayerBar";
import { useSettings } from "../../settings/store";
import { text } from "../../text";
import { canPlay } from "../screen/describe";
import { GameHeader } from "../screen/GameHeader";
import { createChessGame } from "./chess-game";
import type { ChessView } from "./chess-game";
import { useLine } from "./use-line";
import type { OnlineVariant, TableProps } from "./variant";

function useMoveSounds({ moves }: ChessView): void {
  const heard = useRef(moves.length);
  useEffect(() => {
    if (moves.length > heard.current) cueMove(moves.at(-1)!);
    heard.current = moves.length;
  }, [moves]);
}

function ChessTable(props: TableProps & { view: ChessView; onAction: (action: string) => void }) {
  const { game, view, orientation, viewedPly } = props;
  const { coordinates, premoves, autoQueen } = useSettings();
  const listed = useMemo(() => view.moves.map(listedMove), [view.moves]);
  useMoveSounds(view);

  const ply = Math.min(viewedPly ?? Infinity, view.moves.length);
  const { fen, check, material } = view.positions[ply]!;
  const lastMove = view.moves[ply - 1];
  const play = view.turn === game.seat ? view.play?.moving : premoves ? view.play?.waiting : null;
  const player = (side: Color, place: "top" | "bottom") => (
    <PlayerBar
      side={side}
      place={place}
      player={props.players[side]}
      toMove={view.turn === side && game.state.phase === "playing"}
      clock={props.clock}
      details={material && <Captures side={side} material={material} />}
    />
  );

  return (
    <main className="screen play">
      <div className="play-layout">
        <GameHeader game={game} turn={view.turn} browsing={viewedPly !== null} />
        {player(opposite(orientation), "top")}
        <div className="play-board">
          <Board
            position={fen}
            orientation={orientation}
            text={text.board}
            play={canPlay(game) && viewedPly === null ? play : null}
            onMove={({ from, to, promoteTo = "" }) => props.onAction(from + to + promoteTo)}
            resetKey={game.reversals}
            lastMove={lastMove}
            check={check}
            coordinates={coordinates}
            autoPromote={autoQueen}
          />
        </div>
        {player(orientation, "bottom")}
        <Moves moves={listed} viewedPly={viewedPly} onView={props.onView} />
        <div className="play-actions">{props.footer}</div>
      </div>
      <p className="spoken" aria-live="polite" aria-atomic>
        {lastMove ? text.game.spokenMove(lastMove) : text.play.first}
      </p>
    </main>
  );
}

function Table(props: TableProps) {
  const line = useLine(createChessGame, props.game);
  return "standIn" in line ? line.standIn : <ChessTable {...props} {...line} />;
}

export const chess: OnlineVariant = { Table, create: createChessGame };
