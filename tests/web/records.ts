import type { GameRecord } from "../../web/app/storage/record";

export const game = (change: Partial<GameRecord>): GameRecord => ({
  format: 1,
  id: "game",
  revision: 1,
  updatedAt: 0,
  variant: "standard",
  opponent: { kind: "human" },
  pgn: "*",
  clock: null,
  paused: false,
  summary: { fen: "", turn: "white", plies: 0, outcome: null },
  ...change,
});
