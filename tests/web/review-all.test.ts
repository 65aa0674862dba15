import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { readLibrary } from "../../web/app/library/games";
import { reviewAll } from "../../web/app/library/review-all";
import { writeGame } from "../../web/app/storage/games";
import { readReview } from "../../web/app/storage/studies";
import { game } from "./records";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}).stubGlobal("localStorage", undefined));

/** Returns the moves of the saved review, and whether the engine had to search. */
async function reviewLibrary() {
  let reports = 0;
  await reviewAll((await readLibrary()).games, new AbortController().signal, () => reports++);
  return { moves: (await readReview("game"))?.moves.map(({ san }) => san), searched: reports > 1 };
}

test("reviews a game again only if it has gone on since its review", async () => {
  const { summary } = game({});
  await writeGame(game({ pgn: "1. e4 *", summary: { ...summary, plies: 1 } }), 0);
  expect(await reviewLibrary()).toEqual({ moves: ["e4"], searched: true });
  expect(await reviewLibrary()).toEqual({ moves: ["e4"], searched: false });
  await writeGame(game({ revision: 2, pgn: "1. e4 e5 *", summary: { ...summary, plies: 2 } }), 1);
  expect(await reviewLibrary()).toEqual({ moves: ["e4", "e5"], searched: true });
});
