import { describe, expect, test } from "vitest";
import { IDLE, transition } from "../../web/board/input";
import type { InputContext, InputEvent, InputState } from "../../web/board/input";
import { parsePlacement } from "../../web/board/placement";
import type { BoardMove, BoardPlay } from "../../web/board/types";

const placement = parsePlacement("4k3/P7/8/8/8/8/4P3/4K2R");
const ADVANCE = { from: "e2", to: "e4" };
const CASTLE = { from: "e1", to: "h1" };
const QUEEN = { from: "a7", to: "a8", promotion: "Q" };
const KNIGHT = { ...QUEEN, promotion: "N" };

const offering = (play: Omit<BoardPlay, "side">): InputContext<BoardMove> => ({
  placement,
  play: { side: "white", ...play },
  autoPromote: false,
});
const ON_MOVE = offering({ moves: [ADVANCE, CASTLE, QUEEN, KNIGHT] });
const WAITING = offering({ moves: null, premoves: [ADVANCE, { from: "e2", to: "d3" }] });
const LOADING = offering({ moves: null });

const taps = (...squares: string[]): InputEvent[] =>
  squares.flatMap((square) => [
    { type: "press", square },
    { type: "release", square },
  ]);
const drag = (from: string, to: string | null): InputEvent[] => [
  { type: "press", square: from },
  { type: "drag", square: to },
  { type: "release", square: to },
];
const REFRESH: InputEvent[] = [{ type: "refresh" }];

function run(context: InputContext<BoardMove>, events: InputEvent[], state: InputState = IDLE) {
  const moves: BoardMove[] = [];
  for (const event of events) {
    const next = transition(state, event, context);
    state = next.state;
    if (next.move) moves.push(next.move);
  }
  return { state, moves };
}

describe("on move", () => {
  test.for<[string, InputEvent[], BoardMove[]]>([
    ["two taps move", taps("e2", "e4"), [ADVANCE]],
    ["a drag moves", drag("e2", "e4"), [ADVANCE]],
    ["a drag that returns home selects", [...drag("e2", "e2"), ...taps("e4")], [ADVANCE]],
    ["a tap on another piece selects that one", taps("h1", "e2", "e4"), [ADVANCE]],
    ["a listed destination wins over the piece on it", taps("e1", "h1"), [CASTLE]],
    ["a second tap deselects", taps("e2", "e2", "e4"), []],
    ["a tap elsewhere deselects", taps("e2", "e5", "e4"), []],
    ["a drop off the board does nothing", drag("e2", null), []],
    ["the other side's piece stays put", drag("e8", "e7"), []],
    ["a promotion is chosen", [...taps("a7", "a8"), { type: "promote", piece: "N" }], [KNIGHT]],
    [
      "a promotion is cancelled",
      [...taps("a7", "a8"), { type: "cancel" }, { type: "promote", piece: "N" }],
      [],
    ],
  ])("%s", ([, events, moves]) => {
    expect(run(ON_MOVE, events)).toEqual({ state: IDLE, moves });
  });

  test("automatic promotion takes the first on offer", () => {
    expect(run({ ...ON_MOVE, autoPromote: true }, drag("a7", "a8")).moves).toEqual([QUEEN]);
  });

  test("a board with no play takes nothing", () => {
    expect(run({ ...ON_MOVE, play: null }, taps("e2"))).toEqual({ state: IDLE, moves: [] });
  });
});

describe("a queued move", () => {
  test("waits, and is played once it is legal", () => {
    const queued = run(WAITING, [...taps("e2", "e4"), ...REFRESH]);
    expect(queued).toEqual({ state: { phase: "queued", ...ADVANCE }, moves: [] });
    expect(run(ON_MOVE, REFRESH, queued.state)).toEqual({ state: IDLE, moves: [ADVANCE] });
  });

  test("is dropped if it proves illegal", () => {
    expect(run(ON_MOVE, REFRESH, run(WAITING, taps("e2", "d3")).state)).toEqual({ state: IDLE, moves: [] });
  });

  test("must be among the premoves, where there are any", () => {
    expect(run(WAITING, taps("e2", "h5")).state).toEqual(IDLE);
    expect(run(LOADING, taps("e2", "h5")).state.phase).toBe("queued");
  });

  test("asks about a promotion when its turn comes", () => {
    expect(run(ON_MOVE, REFRESH, run(LOADING, taps("a7", "a8")).state).state.phase).toBe("promoting");
  });
});

test("a piece in hand survives the opponent's move, unless it is taken", () => {
  const { state } = run(WAITING, drag("e2", "e4").slice(0, 2));
  const drop: InputEvent[] = [...REFRESH, { type: "release", square: "e4" }];
  expect(run(ON_MOVE, drop, state).moves).toEqual([ADVANCE]);
  expect(run({ ...ON_MOVE, placement: parsePlacement("4k3/8/8/8/8/8/4r3/4K3") }, drop, state).moves).toEqual(
    [],
  );
});

test("while squares are being chosen, a press picks one and only the user's own cancel is reported", () => {
  const context = { placement, play: null, autoPromote: false, picking: true };
  const picks = [...drag("e2", "e4"), { type: "cancel" }, { type: "escape" }] as const;
  expect(picks.map((event) => transition(IDLE, event, context))).toEqual(
    ["e2", undefined, undefined, undefined, null].map((pick) => ({ state: IDLE, pick })),
  );
});
