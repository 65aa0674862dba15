import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { readClock } from "../../web/app/online/screen/read-clock";
import { ClockFace } from "../../web/app/play/parts/ClockFace";

vi.mock("../../web/app/platform/feedback", () => ({ cue() {} }));

function whiteFace(state, presence = null) {
  const reading = readClock({ state, presence }, { toLocal: (time) => time });
  return />(.*)</.exec(renderToStaticMarkup(createElement(ClockFace, { side: "white", reading })))[1];
}

test("a clock shows no flag until the server has called it", () => {
  const since = Date.now() - 60_000;
  const unheard = { remainingMs: { white: 5000, black: 5000 }, running: "white", since };
  const fallen = { remainingMs: { white: 0, black: 5000 }, running: null, since };
  expect(whiteFace({ clock: unheard, outcome: null })).toBe("0:00.1");
  expect(whiteFace({ clock: fallen, outcome: { winner: "black", reason: "timeout" } })).toBe("0:00.0");
});

test("the clock of a player who is awaited after an outage stands", () => {
  const clock = { remainingMs: { white: 90_000, black: 5000 }, running: "white", since: Date.now() - 30_000 };
  const presence = { white: { here: false, awaitedUntil: Date.now() + 30_000 }, black: { here: true } };
  expect(whiteFace({ clock, outcome: null }, presence)).toBe("1:30");
});
