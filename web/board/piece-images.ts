import type { CSSProperties } from "react";
import type { Piece } from "./types";

/** The custom properties from which board.css takes a host's own pieces. */
export function pieceImages(addressOf: (piece: Piece) => string): CSSProperties {
  return Object.fromEntries(
    Array.from("KQRBNPkqrbnp", (piece) => [`--piece-${piece}`, `url(${JSON.stringify(addressOf(piece))})`]),
  );
}
