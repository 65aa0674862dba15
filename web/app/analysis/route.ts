import type { Color } from "jackdaw-chess";

export interface AnalysisLink {
  /** A game of the library. */
  id?: string;
  fen?: string;
  /** A whole game, as `packGame` writes it. */
  game?: string;
  /** The side to face. */
  side?: Color | undefined;
  /** The half-move to stand on. */
  ply?: number;
  /** Shows the review, and starts it if there is none. */
  review?: true;
}

export function analysisRoute(link: AnalysisLink): string {
  const given = Object.entries(link).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `analysis?${query}` : "analysis";
}
