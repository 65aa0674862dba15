import { createArcane } from "jackdaw-chess";
import { describe, expect, test } from "vitest";
import { dueAt, IDLE_MS, KEEP_UNPLAYED_MS } from "../../web/server/game/deadlines.ts";
import { Game } from "../../web/server/game/game.ts";
import { LAG_QUOTA_MS, LAG_REFILL_MS } from "../../web/server/game/timing.ts";
import { seeded } from "../bindings/random-games.mjs";
import { rulesOf } from "./support/crowd.mjs";
import { deskGame } from "./support/desk.ts";

const control = { initialMs: 60_000, incrementMs: 1000 };
const arcane = (deal) => ({ variant: "arcane", deal, version: 1 });

async function running() {
  const desk = await deskGame({ control });
  desk.play("e4 e5");
  return desk;
}

describe("clocks", () => {
  test("start once both have moved", async () => {
    const desk = await deskGame({ control });
    desk.arrive(500_000, "e4");
    expect(desk.state.clock.running).toBeNull();
    desk.arrive(500_000, "e5");
    const remainingMs = { white: 60_000, black: 60_000 };
    expect(desk.state.clock).toEqual({ remainingMs, running: "white", since: 1_000_000 });
    desk.arrive(5000, "Nf3");
    expect(desk.state.clock.remainingMs).toEqual({ white: 56_000, black: 60_000 });
  });

  test("lag is charged to neither side, until the quota is spent", async () => {
    const desk = await running();
    desk.arrive(5000, "Nf3", 4700);
    expect(desk.state.clock).toMatchObject({ remainingMs: { white: 56_300, black: 60_000 }, since: 5000 });
    desk.play("Nc6");
    desk.arrive(5000, "Bb5", 0);
    expect(desk.game.entries.at(-1).event.lagMs).toBe(LAG_QUOTA_MS - 300 + LAG_REFILL_MS);
    desk.play("a6");
    desk.arrive(5000, "Ba4", 0);
    expect(desk.game.entries.at(-1).event.lagMs).toBe(LAG_REFILL_MS);
  });

  test("the flag waits for a move that may be on its way, and no longer", async () => {
    const desk = await running();
    expect(dueAt(desk.game, 0)).toBe(60_000 + LAG_QUOTA_MS);
    desk.wait(60_000 + LAG_QUOTA_MS - 1);
    expect(desk.state.phase).toBe("playing");
    desk.wait(1);
    expect(desk.state.outcome).toMatchObject({ winner: "black", reason: "timeout" });
    expect(desk.state.clock).toMatchObject({ remainingMs: { white: 0, black: 60_000 }, running: null });
  });

  test("a late move stands only if it was made in time", async () => {
    expect((await running()).arrive(60_500, "Nf3", 59_900)).toBe("done");
    expect((await running()).arrive(60_500, "Nf3", 60_100)).toBe("game-over");
    expect((await running()).arrive(60_500, "Nf3")).toBe("game-over");
  });

  test("a takeback gives no increment and returns no time", async () => {
    const desk = await running();
    desk.arrive(5000, "Nf3");
    desk.act("white", { type: "offer", offer: "takeback" });
    desk.wait(2000);
    desk.act("black", { type: "accept", offer: "takeback" });
    expect(desk.state.clock).toEqual({
      remainingMs: { white: 56_000, black: 58_000 },
      running: "white",
      since: 7000,
    });
  });

  test("an outage is charged to no one, but does not lift a flag that fell before it", async () => {
    const [saved, lost] = [await running(), await running()];
    saved.outages = [{ from: 10_000, to: 900_000 }];
    lost.outages = [{ from: 60_001, to: 900_000 }];
    for (const desk of [saved, lost]) desk.wait(899_000);
    expect(saved.state.clock).toMatchObject({ remainingMs: { white: 50_000 }, since: 900_000 });
    expect(lost.state.outcome.reason).toBe("timeout");
    saved.play("Nf3");
    expect(saved.state.clock).toEqual({
      remainingMs: { white: 51_000, black: 60_000 },
      running: "black",
      since: 900_000,
    });
  });

  test("agree with a count of every millisecond, through outages that overlap", async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const below = seeded(seed * 7919);
      const desk = await running();
      const rules = await rulesOf({ variant: "standard" });
      for (const action of ["e4", "e5"]) rules.play(action);
      const expected = { white: 60_000, black: 60_000 };
      for (let ply = 0; ply < 30 && rules.getActions().length > 0; ply++) {
        const [side, from, ms] = [rules.getTurn(), desk.now, 1 + below(2000)];
        const starts = Array.from({ length: below(3) }, () => from + below(ms)).sort((a, b) => a - b);
        desk.outages.push(...starts.map((start) => ({ from: start, to: start + 1 + below(1500) })));
        for (let at = from; at < from + ms; at++)
          if (!desk.outages.some((outage) => outage.from <= at && at < outage.to)) expected[side]--;
        expected[side] += control.incrementMs;
        const action = rules.getActions()[below(rules.getActions().length)];
        rules.play(action);
        expect(desk.arrive(ms, action)).toBe("done");
        expect(desk.state.clock.remainingMs, `seed ${seed}`).toEqual(expected);
      }
      expect((await Game.replay(desk.game.entries)).state()).toEqual(desk.state);
    }
  });
});

describe("Arcane", () => {
  const TO_THE_DRAFT = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3";

  async function drafting(settings = { control }) {
    const desk = await deskGame({ start: arcane(7), ...settings });
    desk.play(TO_THE_DRAFT);
    return { desk, ...desk.game.rules.draft() };
  }

  test("the clock pauses for a draft, and runs again after it", async () => {
    const { desk, windowMs, defaultAction } = await drafting();
    const before = desk.state.clock.remainingMs;
    expect(desk.state).toMatchObject({ turn: "black", draftUntil: windowMs, clock: { running: null } });
    expect(desk.arrive(1000, "g8f6")).toBe("illegal");
    expect(desk.arrive(9000, defaultAction)).toBe("done");
    expect(desk.state.draftUntil).toBeNull();
    expect(desk.state.clock).toEqual({ remainingMs: before, running: "black", since: 10_000 });
  });

  test("a draft that runs out gets the default, and an outage extends it", async () => {
    const { desk, windowMs, defaultAction } = await drafting();
    desk.outages = [{ from: 5000, to: 105_000 }];
    desk.wait(100_000 + windowMs + LAG_QUOTA_MS - 1);
    expect(desk.state.draftUntil).toBe(100_000 + windowMs);
    expect(dueAt(desk.game, 0)).toBe(desk.now + 1);
    desk.wait(1);
    expect(desk.game.entries.at(-1).event).toMatchObject({
      type: "played",
      by: "black",
      action: defaultAction,
    });
    expect(desk.state.clock.running).toBe("black");
  });

  test("a draft answers no offer, but the move after it does", async () => {
    const { desk, defaultAction } = await drafting();
    for (const offer of ["draw", "takeback"]) desk.act("white", { type: "offer", offer });
    desk.play(defaultAction);
    expect(desk.state.offers).toMatchObject({ draw: "white", takeback: "white" });
    desk.play("g8f6");
    expect(desk.state.offers).toMatchObject({ draw: null, takeback: null });
  });

  test("without a clock a draft has no limit", async () => {
    const { desk } = await drafting({ control: null });
    desk.wait(3_600_000);
    expect(desk.state).toMatchObject({ plies: 7, draftUntil: null });
  });

  test("a takeback keeps the draft before the move, and restarts a clock that a draft had paused", async () => {
    const { desk, defaultAction } = await drafting();
    desk.play(`${defaultAction} g8f6`);
    expect(desk.state.clock.running).toBeNull();
    desk.act("black", { type: "offer", offer: "takeback" });
    desk.act("white", { type: "accept", offer: "takeback" });
    expect(desk.state).toMatchObject({
      plies: 8,
      turn: "black",
      draftUntil: null,
      clock: { running: "black" },
    });
  });

  test("whole games keep the library's position, clock and result", async () => {
    let gifts = 0;
    for (let deal = 1; deal <= 8; deal++) {
      const below = seeded(deal * 7919);
      const long = { initialMs: 3_600_000, incrementMs: 1000 };
      const desk = await deskGame({ start: arcane(deal), control: long });
      const game = await createArcane(arcane(deal));
      game.clock.setControl(long);
      for (let actions; (actions = game.getActions()).length > 0;) {
        const action = actions[below(actions.length)];
        expect(desk.arrive(below(3000), action)).toBe("done");
        game.play(action);
        if (game.getPly() === 2) game.clock.start("white", desk.now);
        else game.clock.follow(desk.now);
        gifts += game.getLastAction().events.filter(({ type }) => type === "clock-gift").length;
      }
      expect(desk.state).toMatchObject({
        phase: "finished",
        position: game.getPosition(),
        outcome: game.getOutcome(),
        clock: { remainingMs: game.clock.save(desk.now).remainingMs },
      });
    }
    expect(gifts).toBeGreaterThan(0);
  });
});

test("a game left untouched is aborted, and later deleted", async () => {
  const keepMs = 10 * KEEP_UNPLAYED_MS;
  for (const [moves, idleMs, keptMs] of [
    ["e4", IDLE_MS.beforeBothMove, KEEP_UNPLAYED_MS],
    ["e4 e5", IDLE_MS.underway, keepMs],
  ]) {
    const desk = await deskGame();
    desk.play(moves);
    desk.wait(idleMs - 1);
    expect(desk.state.phase).toBe("playing");
    desk.wait(1);
    expect(desk.state.phase).toBe("aborted");
    expect(dueAt(desk.game, keepMs)).toBe(idleMs + keptMs);
  }
});
