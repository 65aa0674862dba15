import { cornerOf, distance, squareAt } from "./geometry";
import type { Color, Piece, Placement, Square, Step } from "./types";

export const START_PLACEMENT = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/** Reads a FEN's first field for drawing. It checks nothing: what does not fit is left out. */
export function parsePlacement(fen: string): Placement {
  const placement = new Map<Square, Piece>();
  const [field = ""] = fen.trim().split(" ");
  field.split("/").forEach((row, y) => {
    let x = 0;
    for (const letter of row) {
      const square = squareAt({ x, y }, "white");
      if (square && /[pnbrqk]/i.test(letter)) placement.set(square, letter);
      x += Number(letter) || 1;
    }
  });
  return placement;
}

export function colorOf(piece: Piece): Color {
  return piece === piece.toUpperCase() ? "white" : "black";
}

export interface PlacementChange {
  slides: Step[];
  /** Pieces that left the board, by the square they stood on. */
  removed: Placement;
}

/** Guesses which piece went where, so that any change of position can be animated. */
export function diffPlacements(before: Placement, after: Placement): PlacementChange {
  const removed = new Map([...before].filter(([square, piece]) => after.get(square) !== piece));
  const added = new Map([...after].filter(([square, piece]) => before.get(square) !== piece));
  const slides: Step[] = [];

  const pairNearest = (alike: (a: Piece, b: Piece) => boolean) => {
    for (const [to, piece] of added) {
      const gap = (square: Square) => distance(cornerOf(square, "white"), cornerOf(to, "white"));
      const [nearest] = [...removed]
        .filter(([, candidate]) => alike(candidate, piece))
        .sort(([a], [b]) => gap(a) - gap(b));
      if (!nearest) continue;
      slides.push({ from: nearest[0], to });
      removed.delete(nearest[0]);
      added.delete(to);
    }
  };

  pairNearest((a, b) => a === b);
  // With nothing else moving, a piece that changed its kind on the way was promoted.
  if (slides.length === 0) pairNearest((a, b) => colorOf(a) === colorOf(b));
  return { slides, removed };
}
