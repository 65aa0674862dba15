import { expect, test } from "vitest";
import { suggestLevel } from "../../web/app/game/suggestion";
import type { Puzzle } from "../../web/app/storage/formats";
import { afterAttempt } from "../../web/app/storage/puzzles";
import type { StoredGame } from "../../web/app/storage/record";
import { game } from "./records";

const WINNERS = { w: "white", l: "black", d: null } as const;

/** "w3" is a win at level 3, "l" a loss and "d" a draw. */
function finished(code: string): StoredGame {
  const outcome = { winner: WINNERS[code[0] as "w"], reason: "unknown", result: "1-0" } as const;
  const opponent = { kind: "computer", color: "black", strength: { level: Number(code.slice(1)) } } as const;
  return {
    id: code,
    state: "readable",
    record: game({ opponent, summary: { ...game({}).summary, outcome } }),
  };
}

test.for([
  ["w3", 3],
  ["w3 w3 l3", 4],
  ["w4 w3", 4],
  ["l5 l5", 4],
  ["l5 w5 w5", 5],
  ["d5 d5", 5],
  ["l1 l1", 1],
  ["w12 w12", 12],
] as const)("after %s, newest first, level %i is suggested", ([results, level]) => {
  expect(suggestLevel(results.split(" ").map(finished))?.level).toBe(level);
});

test("unfinished games suggest nothing", () => {
  expect(suggestLevel([{ id: "game", state: "readable", record: game({}) }])).toBeNull();
});

test("a puzzle comes back ever later while it is solved, and at once when it is not", () => {
  let puzzle = { streak: 0 } as Puzzle;
  const days = [true, true, true, false, true].map(
    (solved) => (puzzle = afterAttempt(puzzle, solved, 0)).dueAt / 86_400_000,
  );
  expect(days).toEqual([1, 3, 9, 0, 1]);
});
