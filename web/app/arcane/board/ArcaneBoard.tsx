import type { Color, PlayedAction, SideEffect, Square } from "jackdaw-chess";
import { useMemo } from "react";
import type { ReactNode } from "react";
import { Arrows, Board, offeredMoves } from "../../../board";
import type { BoardText } from "../../../board";
import { useSettings } from "../../settings/store";
import { text } from "../../text";
import type { Aiming } from "../table/aiming";
import { arcaneText } from "../text";
import type { ArcaneView, Moment } from "../view";
import { Aim } from "./Aim";
import "./board.css";
import { magicOn } from "./labels";
import { MagicAbove, MagicBelow } from "./Magic";

export interface Targeting {
  aiming: Aiming;
  effect: SideEffect;
  onPick: (square: Square) => void;
  onCancel: () => void;
}

interface ArcaneBoardProps {
  view: ArcaneView;
  shown: Moment;
  orientation: Color;
  /** Whose pieces the user may pick up. */
  side: Color | null;
  onMove: (action: string) => void;
  targeting: Targeting | null;
  hint: PlayedAction | null;
  resetKey: unknown;
  /** Drawn over everything else. */
  children: ReactNode;
}

function boardText(shown: Moment, aiming: Aiming | undefined): BoardText {
  const choice = (square: Square) => {
    if (aiming?.offered.includes(square)) return [arcaneText.board.target];
    return aiming?.payers.includes(square) ? [arcaneText.board.payer] : [];
  };
  return {
    ...text.board,
    square: (square, piece) =>
      [text.board.square(square, piece), ...magicOn(shown, square), ...choice(square)].join(", "),
  };
}

/** The last move or cast. A draft leaves the one before it marked. */
function lastSquares({ past }: ArcaneView, { lastAction, ply }: Moment): Square[] {
  return (lastAction?.kind === "draft" ? past[ply - 1]?.lastAction : lastAction)?.squares ?? [];
}

export function ArcaneBoard(props: ArcaneBoardProps) {
  const { view, shown, orientation, side, targeting, hint } = props;
  const { coordinates, premoves, autoQueen } = useSettings();
  const play = useMemo(() => {
    if (!side) return null;
    if (side === view.now.turn)
      return view.now.phase === "play" ? { side, moves: offeredMoves(view.destinations, side) } : null;
    return premoves ? { side, moves: null, premoves: offeredMoves(view.premoves, side) } : null;
  }, [view, side, premoves]);
  const aiming = targeting?.aiming;
  const last = aiming ? [] : lastSquares(view, shown);
  const marks = (square: Square) =>
    [
      last.includes(square) && "last",
      shown.totems.some((totem) => totem.square === square) && "totem",
      aiming?.offered.includes(square) && "target",
    ]
      .filter(Boolean)
      .join(" ");
  const [from, to] = hint?.kind === "move" ? hint.squares : [];

  return (
    <Board
      position={shown.placement}
      orientation={orientation}
      text={boardText(shown, aiming)}
      play={play}
      onMove={(move) => props.onMove(move.from + move.to + (move.promoteTo ?? ""))}
      picking={targeting && { ...targeting, chosen: targeting.aiming.chosen }}
      marks={marks}
      resetKey={props.resetKey}
      check={shown.check}
      coordinates={coordinates}
      autoPromote={autoQueen}
      underlay={<MagicBelow shown={shown} orientation={orientation} />}
      overlay={
        <>
          <MagicAbove shown={shown} orientation={orientation} />
          {targeting && <Aim {...targeting} orientation={orientation} />}
          {from && to && !targeting && <Arrows steps={[{ from, to }]} orientation={orientation} />}
          {props.children}
        </>
      }
    />
  );
}
