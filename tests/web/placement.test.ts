import { expect, test } from "vitest";
import { cornerOf, rowsOf, squareAt } from "../../web/board/geometry";
import { diffPlacements, parsePlacement } from "../../web/board/placement";

test.for(["white", "black"] as const)("rows, corners and points agree with %s at the bottom", (side) => {
  expect(rowsOf(side)[7]?.[0]).toBe(side === "white" ? "a1" : "h8");
  rowsOf(side).forEach((row, y) =>
    row.forEach((square, x) => {
      expect(cornerOf(square, side)).toEqual({ x, y });
      expect(squareAt({ x: x + 0.99, y: y + 0.5 }, side)).toBe(square);
    }),
  );
  for (const x of [-0.01, 8, NaN]) expect(squareAt({ x, y: 1 }, side)).toBeNull();
});

test("draws what fits of any placement", () => {
  expect(Object.fromEntries(parsePlacement("k7/8/8/8/8/8/8/6RK w - - 0 1"))).toEqual({
    a8: "k",
    g1: "R",
    h1: "K",
  });
  expect(Object.fromEntries(parsePlacement("8q/x?N"))).toEqual({ c7: "N" });
});

test.for([
  ["castling", "r3k3", "2kr4", ["e8c8", "a8d8"], []],
  ["a capture", "r6R", "7r", ["a8h8"], ["h8"]],
  ["en passant", "8/8/8/3pP3", "8/8/3P4/8", ["e5d6"], ["d5"]],
  ["a promotion", "1r6/P7", "1Q6/8", ["a7b8"], ["b8"]],
  ["two like pieces", "R6R", "1R4R1", ["a8b8", "h8g8"], []],
] as const)("animates %s", ([, before, after, slides, removed]) => {
  const change = diffPlacements(parsePlacement(before), parsePlacement(after));
  expect(change.slides.map(({ from, to }) => from + to)).toEqual(slides);
  expect([...change.removed.keys()]).toEqual(removed);
});
