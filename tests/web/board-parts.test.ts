import { describe, expect, test } from "vitest";
import { applyStroke } from "../../web/board/drawing";
import { IDLE, transition } from "../../web/board/input";
import type { InputEvent } from "../../web/board/input";
import { parsePlacement } from "../../web/board/placement";
import { formatScore, whiteShare } from "../../web/board/score";
import { treeRows } from "../../web/board/tree-rows";
import type { TreeMove } from "../../web/board/tree-rows";

describe("free placement", () => {
  const press = (square: string): InputEvent => ({ type: "press", square });
  const release = (square: string | null): InputEvent => ({ type: "release", square });
  const tap = (square: string) => [press(square), release(square)];
  const drag = (from: string, to: string | null) => [
    press(from),
    { type: "drag", square: to } as const,
    release(to),
  ];

  function editsOf(taps: "move" | "report", events: InputEvent[]) {
    const context = { placement: parsePlacement("k7/8/8/8/8/8/8/K7"), play: null, autoPromote: false, taps };
    let state = IDLE;
    return events.flatMap((event) => {
      const result = transition(state, event, context);
      state = result.state;
      return result.edit ?? [];
    });
  }

  test("any piece goes anywhere, or off the board", () => {
    expect(editsOf("move", [...tap("a8"), ...tap("a1"), ...drag("a1", "h5"), ...drag("a8", null)])).toEqual([
      { type: "move", from: "a8", to: "a1" },
      { type: "move", from: "a1", to: "h5" },
      { type: "remove", square: "a8" },
    ]);
  });

  test("taps are reported on any square, but a swipe from an empty one is not", () => {
    expect(editsOf("report", [...tap("e4"), ...tap("a1"), ...drag("e4", "e6")])).toEqual([
      { type: "tap", square: "e4" },
      { type: "tap", square: "a1" },
    ]);
  });

  test("a drag that the browser takes over removes nothing", () => {
    expect(
      editsOf("move", [press("a1"), { type: "drag", square: null }, { type: "interrupt" }, release(null)]),
    ).toEqual([]);
  });
});

test("a stroke adds a shape, recolours it, or erases it", () => {
  const arrow = { from: "e2", to: "e4", color: "green" } as const;
  const drawn = applyStroke(applyStroke({ arrows: [], circles: [] }, arrow), { ...arrow, to: "e2" });
  expect(drawn).toEqual({ arrows: [arrow], circles: [{ square: "e2", color: "green" }] });
  expect(applyStroke(drawn, { ...arrow, color: "red" }).arrows).toEqual([{ ...arrow, color: "red" }]);
  expect(applyStroke(drawn, arrow)).toEqual({ ...drawn, arrows: [] });
});

test("a line breaks off for its variations, and resumes after them", () => {
  const childrenById = [[1], [2, 4, 7], [3], [], [5, 6], [], [], []];
  const tree = childrenById.map((children, id) => ({ id, children }) as unknown as TreeMove);
  const rows = treeRows(tree).map(({ depth, moves }) => `${depth}: ${moves.map(({ id }) => id).join(" ")}`);
  expect(rows).toEqual(["0: 1 2", "1: 4 5", "2: 6", "1: 7", "0: 3"]);
});

test.for([
  [{ centipawns: -4, mate: null }, "0.0", 50],
  [{ centipawns: 127, mate: null }, "+1.3", 61],
  [{ centipawns: null, mate: -3 }, "#−3", 0],
  [{ centipawns: null, mate: 0, winPercent: 100 }, "#", 100],
] as const)("the score %o reads %s", ([score, written, share]) => {
  expect([formatScore(score), Math.round(whiteShare(score))]).toEqual([written, share]);
});
