/** How a game can end. The app's stored games hold these words too, so a new one needs a new format there. */
export const END_REASONS = [
  ...(["checkmate", "stalemate", "insufficient", "threefold", "fivefold", "fifty", "seventyfive"] as const),
  ...(["turn-limit", "resignation", "agreement", "timeout", "abandonment"] as const),
] as const;
