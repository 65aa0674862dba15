import { useMemo } from "react";
import type { CSSProperties, ReactElement } from "react";
import { Board as InnerBoard } from "../../board/Board";
import boardCss from "../../board/board.css?inline";
import { rowsOf } from "../../board/geometry";
import { offeredMoves } from "../../board/offered-moves";
import type { OfferedMove } from "../../board/offered-moves";
import { colorOf, parsePlacement, START_PLACEMENT } from "../../board/placement";
import { Shapes } from "../../board/Shapes";
import { boardText } from "../../board/text";
import type { Arrow, BoardText, Circle, Color, Piece, Square, Step } from "../../board/types.js";
import { Style } from "./Style.js";

/** Without destinations, dots on every square would say nothing. */
const CSS = `${boardCss}[data-jd-free] .jd-square{--dot:none}`;

export interface MoveAttempt extends Step {
  piece: Piece;
  /** The user's choice, where the destination `promotes`. */
  promotion?: "q" | "n" | "r" | "b";
}

export interface BoardProps {
  /** A FEN, or only its placement. The standard start by default. */
  position?: string | undefined;
  orientation?: Color | undefined;
  /** Whose pieces can be picked up; nobody's by default. */
  movable?: Color | "both" | null | undefined;
  /** Where each piece may go, as from the library's `getDestinations()`. Without it, to any square but its own side's. */
  destinations?:
    Readonly<Record<Square, readonly (Square | { to: Square; promotes?: boolean })[]>> | undefined;
  /** Accept the move by changing `position`. Leave that as it is to refuse, and the piece goes back. */
  onMove?: ((move: MoveAttempt) => void) | undefined;
  lastMove?: Step | null | undefined;
  check?: Square | null | undefined;
  arrows?: readonly Arrow[] | undefined;
  /** Circles. */
  marks?: readonly Circle[] | undefined;
  /** The address of the picture for a FEN letter, in place of the built-in pieces. */
  pieces?: ((piece: Piece) => string) | undefined;
  /** `true` by default. */
  coordinates?: boolean | undefined;
  /** What a screen reader says, in place of the English. */
  text?: BoardText | undefined;
  className?: string | undefined;
  style?: CSSProperties | undefined;
}

function movesOf(position: string, destinations: BoardProps["destinations"]): OfferedMove[] {
  const sides = new Map(Array.from(parsePlacement(position), ([square, piece]) => [square, colorOf(piece)]));
  const squares = rowsOf("white").flat();
  return [...sides].flatMap(([from, side]) => {
    const targets = destinations
      ? (destinations[from] ?? [])
      : squares.filter((to) => sides.get(to) !== side);
    return offeredMoves({ [from]: targets.map((to) => (typeof to === "string" ? { to } : to)) }, side);
  });
}

/** The bare board, as a controlled component. It knows no rules and loads no WebAssembly. */
export function Board(props: BoardProps): ReactElement {
  const { position = START_PLACEMENT, orientation = "white", movable, destinations } = props;
  const play = useMemo(
    () => (movable ? { side: movable, moves: movesOf(position, destinations) } : null),
    [movable, position, destinations],
  );
  const onMove = ({ from, to, promoteTo }: OfferedMove) => {
    const piece = parsePlacement(position).get(from) ?? "";
    props.onMove?.({ from, to, piece, ...(promoteTo && { promotion: promoteTo }) });
  };

  return (
    <div className={props.className} style={props.style} data-jd-free={destinations ? undefined : ""}>
      <Style name="jackdaw-board" css={CSS} />
      <InnerBoard
        position={position}
        orientation={orientation}
        text={props.text ?? boardText}
        play={play}
        onMove={onMove}
        lastMove={props.lastMove}
        check={props.check}
        pieces={props.pieces}
        coordinates={props.coordinates ?? true}
        overlay={<Shapes arrows={props.arrows} circles={props.marks} orientation={orientation} />}
      />
    </div>
  );
}
