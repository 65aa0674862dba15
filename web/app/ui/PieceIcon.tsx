import type { Piece } from "../../board";
import "./piece-icon.css";

/** A piece as an ornament, one em in size. */
export function PieceIcon({ piece }: { piece: Piece }) {
  return (
    <span className="piece-icon">
      <span className="jd-piece" data-piece={piece} />
    </span>
  );
}
