import { createChess } from "jackdaw-chess";

const PLIES = 80;
const COMMENTS = ["plain", "two\nlines", "é (1-0) ; $3", '<b>"bold"</b>'];

/** Whole numbers below a bound, by the Park-Miller generator. */
export function seeded(state) {
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Endless PGNs of random moves. `annotated` adds variations, comments, glyphs, clocks and shapes. */
export async function* randomGames({ seed, annotated = false }) {
  const below = seeded(seed);
  const pick = (choices) => choices[below(choices.length)];
  const chess = await createChess();
  for (let round = 1; ; round++) {
    chess.reset();
    const tags = {
      Event: "Random games",
      Round: `${round}`,
      White: `Player ${below(500)}`,
      Black: `Player ${below(500)}`,
    };
    for (const [name, value] of Object.entries(tags)) chess.setTag(name, value);
    for (let ply = 0; ply < PLIES && chess.getStatus() === "ongoing"; ply++) {
      const { from, to } = chess[annotated ? "explore" : "move"](pick(chess.getLegalMoves()));
      if (!annotated) continue;
      const parts = [
        { comment: pick(COMMENTS), clockMs: below(36_000) * 100 },
        { nags: [1 + below(139)] },
        { arrows: [{ from, to, color: "red" }], evaluation: { centipawns: below(999) - 499, mate: null } },
      ];
      chess.setAnnotation(chess.getCursor(), parts[below(8)] ?? {});
      while (below(5) === 0) chess.back();
    }
    yield chess.getPGN();
  }
}
