import { describe, expect, test } from "vitest";
import { actionsOf, MAX_OFFERS } from "../../web/protocol/index.ts";
import { UnreadableLog } from "../../web/server/game/entry.ts";
import { Game } from "../../web/server/game/game.ts";
import { deskGame } from "./support/desk.ts";

const control = { initialMs: 60_000, incrementMs: 0 };
const offer = (offer) => ({ type: "offer", offer });
const accept = (offer) => ({ type: "accept", offer });
const decline = (offer) => ({ type: "decline", offer });
const standing = (desk) => actionsOf(desk.game.entries.map(({ event }) => event));

describe("moves", () => {
  test("only a legal move by the side to move is taken", async () => {
    const desk = await deskGame();
    const play = (holder, action) => desk.act(holder, { type: "play", action });
    expect(play("black", "e7e5")).toBe("not-your-turn");
    expect(play("stranger", "e2e4")).toBe("no-seat");
    for (const action of ["e2e5", "", "e7e5", "\0", "--", "0000"])
      expect(play("white", action)).toBe("illegal");
    expect(desk.game.seq).toBe(1);
    expect(play("white", "Nf3")).toBe("done");
    expect(standing(desk)).toEqual(["g1f3"]);
  });

  test("the rules end the game, and nothing follows", async () => {
    const mated = await deskGame();
    mated.play("f3 e5 g4 Qh4");
    expect(mated.state).toMatchObject({
      phase: "finished",
      outcome: { winner: "black", reason: "checkmate" },
    });
    expect(mated.act("black", { type: "resign" })).toBe("game-over");

    const repeated = await deskGame();
    repeated.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    expect(repeated.state.outcome).toEqual({ winner: null, reason: "threefold", result: "1/2-1/2" });
    expect(repeated.arrive(0, "e4")).toBe("game-over");
  });

  test("Chess960 castles by its own rules", async () => {
    const desk = await deskGame({ start: { variant: "chess960", number: 3 } });
    expect(desk.state.position).toMatch(/^bqnnrkrb\//);
    desk.play("O-O");
    expect(standing(desk)).toEqual(["f1g1"]);
  });

  test("a move that crosses a takeback loses, though it would be legal", async () => {
    const desk = await deskGame();
    desk.play("e4 e5");
    desk.act("white", offer("takeback"));
    const seen = desk.game.seq;
    desk.act("black", accept("takeback"));
    expect(desk.act("white", { type: "play", action: "g1f3" }, seen)).toBe("stale");
    expect(desk.act("white", { type: "play", action: "g1f3" }, desk.game.seq + 1)).toBe("stale");
  });

  test("a move that crosses an offer stands", async () => {
    const desk = await deskGame();
    desk.act("black", offer("draw"));
    expect(desk.act("white", { type: "play", action: "e2e4" }, 1)).toBe("done");
  });
});

describe("offers", () => {
  test("a draw offer outlasts its maker's move but not the reply", async () => {
    const desk = await deskGame();
    desk.act("white", offer("draw"));
    expect(desk.act("white", accept("draw"))).toBe("not-now");
    desk.play("e4");
    expect(desk.state.offers.draw).toBe("white");
    desk.play("e5");
    expect(desk.act("black", accept("draw"))).toBe("not-now");
  });

  test("two draw offers that cross agree, and two takeback requests do not", async () => {
    const desk = await deskGame();
    desk.play("e4 e5");
    const seen = desk.game.seq;
    expect(["white", "black"].map((side) => desk.act(side, offer("takeback"), seen))).toEqual([
      "done",
      "stale",
    ]);
    expect(["white", "black"].map((side) => desk.act(side, offer("draw"), seen))).toEqual(["done", "done"]);
    expect(desk.state.outcome.reason).toBe("agreement");
  });

  test("an answer to one offer does not serve for a later one", async () => {
    const desk = await deskGame();
    desk.act("white", offer("draw"));
    const seen = desk.game.seq;
    desk.act("white", decline("draw"));
    desk.act("white", offer("draw"));
    expect(desk.act("black", accept("draw"), seen)).toBe("stale");
  });

  test.each([
    ["white", ["e2e4", "e7e5"]],
    ["black", ["e2e4"]],
  ])("a takeback for %s goes to before that side's last move", async (side, left) => {
    const desk = await deskGame();
    expect(desk.act(side, offer("takeback"))).toBe("not-now");
    desk.play("e4 e5 Nf3");
    desk.act(side, offer("takeback"));
    desk.act(side === "white" ? "black" : "white", accept("takeback"));
    expect(standing(desk)).toEqual(left);
    expect(desk.state).toMatchObject({ turn: side, plies: left.length, underway: true });
  });

  test("offers run out, but one can still be accepted", async () => {
    const desk = await deskGame();
    for (let count = 0; count < MAX_OFFERS; count++)
      expect([desk.act("white", offer("draw")), desk.act("black", decline("draw"))]).toEqual([
        "done",
        "done",
      ]);
    expect(desk.act("white", offer("draw"))).toBe("limit");
    desk.act("black", offer("draw"));
    expect(desk.act("white", offer("draw"))).toBe("done");
  });

  test("a rematch is offered only after the game, and only once begun", async () => {
    const desk = await deskGame();
    expect(desk.act("white", offer("rematch"))).toBe("not-now");
    desk.act("white", { type: "resign" });
    expect([desk.act("white", offer("rematch"), 0), desk.act("black", offer("rematch"), 0)]).toEqual([
      "done",
      "done",
    ]);
    expect(desk.act("white", offer("rematch"))).toBe("stale");
  });
});

describe("leaving", () => {
  test("a game can be aborted until both have moved", async () => {
    const [early, late] = [await deskGame(), await deskGame()];
    early.play("e4");
    late.play("e4 e5");
    expect([early, late].map((desk) => desk.act("white", { type: "abort" }))).toEqual(["done", "not-now"]);
    expect(early.state).toMatchObject({ phase: "aborted", outcome: null });
  });

  test.each([
    ["win", "white", { variant: "standard" }],
    ["draw", null, { variant: "standard" }],
    ["win", "white", { variant: "arcane", deal: 1, version: 1 }],
  ])("a %s can be claimed once the clocks run and the opponent has gone", async (result, winner, start) => {
    const desk = await deskGame({ control, start });
    const claim = () => desk.act("white", { type: "claim", result });
    desk.goneSince = 0;
    expect(claim()).toBe("not-now");
    desk.play("e2e4 e7e5");
    for (desk.goneSince of [null, 1]) expect(claim()).toBe("not-now");
    desk.wait(1);
    expect(claim()).toBe("done");
    expect(desk.state.outcome).toMatchObject({ winner, reason: "abandonment" });
    expect(desk.game.rules.getGame()).toContain('[Termination "abandoned"]');
  });

  test("a game without a clock cannot be claimed", async () => {
    const desk = await deskGame();
    desk.play("e4 e5");
    desk.goneSince = 0;
    expect(desk.act("white", { type: "claim", result: "win" })).toBe("not-now");
  });
});

test("a log with a gap or an illegal move is refused with its cause", async () => {
  const desk = await deskGame();
  desk.play("e4 e5");
  const [created, first, second] = desk.game.entries;
  await expect(Game.replay([created, second])).rejects.toThrow(new UnreadableLog("Event 2 is missing"));
  const illegal = { ...first, event: { ...first.event, action: "e2e5" } };
  await expect(Game.replay([created, illegal])).rejects.toThrow(/^Event 2: .*e2e5/);
});
