import { expect, test } from "vitest";
import { naturalPauseMs } from "../../web/app/game/computer";
import { formatTime } from "../../web/app/play/parts/format-time";

test.for([
  [3_900_000, "1:05:00"],
  [299_001, "5:00"],
  [59_000, "0:59"],
  [9950, "0:10"],
  [9400, "0:09.4"],
  [1, "0:00.1"],
  [-30, "0:00.0"],
] as const)("%d ms reads %s", ([ms, shown]) => {
  expect(formatTime(ms)).toBe(shown);
});

test("the computer pauses before a reply, but hardly when short of time", () => {
  expect(naturalPauseMs(Infinity, 0)).toBeGreaterThan(300);
  expect(naturalPauseMs(Infinity, 1)).toBeLessThan(1000);
  expect(naturalPauseMs(2000, 1)).toBeLessThanOrEqual(20);
});
