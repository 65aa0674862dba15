import { memo } from "react";
import type { BoardText, Piece, Square } from "./types";

interface BoardSquareProps {
  square: Square;
  piece: Piece | undefined;
  /** Space-separated states, which the style sheet draws. */
  marks: string;
  selected: boolean;
  tabbable: boolean;
  text: BoardText;
}

/** Memoised: a tap redraws the few squares that it changes. */
export const BoardSquare = memo(function BoardSquare(props: BoardSquareProps) {
  const { square, piece } = props;
  return (
    <div
      role="gridcell"
      className="jd-square"
      data-square={square}
      data-file={square.charAt(0)}
      data-rank={square.charAt(1)}
      data-marks={props.marks}
      aria-label={props.text.square(square, piece)}
      aria-selected={props.selected}
      tabIndex={props.tabbable ? 0 : -1}
    >
      {piece && <span className="jd-piece" data-piece={piece} />}
    </div>
  );
});
