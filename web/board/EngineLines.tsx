import { numberBefore } from "./move-number";
import { formatScore, whiteShare } from "./score";
import type { Color, Score } from "./types";

/** More do not fit on a row. */
const MAX_MOVES = 12;

export interface EngineLine extends Score {
  san: readonly string[];
}

interface EngineLinesProps<Line extends EngineLine> {
  /** The best first. */
  lines: readonly Line[];
  /** How many rows to keep room for, so that nothing shifts as lines arrive. */
  rows: number;
  /** Of the first move of each line. */
  moveNumber: number;
  turn: Color;
  label: string;
  /** Gets the line, and how many of its moves lead up to the one that was tapped. */
  onSelect: (line: Line, moveCount: number) => void;
}

export function EngineLines<Line extends EngineLine>(props: EngineLinesProps<Line>) {
  const numberAt = (index: number) => {
    const ply = index + (props.turn === "white" ? 0 : 1);
    return numberBefore(props.moveNumber + Math.floor(ply / 2), ply % 2 ? "black" : "white", index === 0);
  };
  const contentOf = (line: Line) => (
    <>
      <b data-leader={whiteShare(line) < 50 ? "black" : "white"}>{formatScore(line)}</b>
      <span>
        {line.san.slice(0, MAX_MOVES).map((san, index) => (
          <button
            key={index}
            type="button"
            className="jd-san"
            tabIndex={index === 0 ? 0 : -1}
            onClick={() => props.onSelect(line, index + 1)}
          >
            {numberAt(index) && <small>{numberAt(index)} </small>}
            {san}
          </button>
        ))}
      </span>
    </>
  );

  return (
    <div className="jd-lines" role="group" aria-label={props.label}>
      {Array.from({ length: props.rows }, (_, rank) => (
        <div className="jd-line" key={rank}>
          {props.lines[rank] && contentOf(props.lines[rank])}
        </div>
      ))}
    </div>
  );
}
