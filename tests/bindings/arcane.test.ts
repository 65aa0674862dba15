import { readFileSync } from "node:fs";
import { createArcane, type Arcane } from "jackdaw-chess";
import { beforeEach, describe, expect, test } from "vitest";

let game: Arcane;
beforeEach(async () => {
  game = await createArcane({ deal: 7, version: 1 });
  return game.dispose;
});

const OPENING = "d2d4 g7g5 h2h3 d7d6 d4d5 b8c6 a2a4";

function play(actions: string) {
  for (const action of actions.split(" ")) expect(game.play(action), game.getLastError()).toBe(true);
}

function load(position: string, deal = 7) {
  expect(game.loadPosition(`${position} cards=1 deal=${deal}`), game.getLastError()).toBe(true);
}

async function dealWhere(card: string, sideEffect: string) {
  const probe = await createArcane();
  for (let deal = 0; ; deal++) {
    probe.reset({ deal, version: 1 });
    if (probe.getRules().cards[card].sideEffect === sideEffect) return deal;
  }
}

describe("the snapshot", () => {
  test("shows a draft, its default and the offers to come", () => {
    expect(game.getSnapshot()).toMatchObject({ phase: "play", turnNumber: 1, lastAction: null, draft: null });
    play(OPENING);
    const { draft, offers, phase, turn } = game.getSnapshot();
    expect([phase, turn]).toEqual(["draft", "black"]);
    expect(offers).toEqual(game.getOffers().slice(0, 4));
    expect(draft).toEqual({
      offer: { number: 1, turn: { white: 5, black: 4 }, cards: offers[0].cards },
      discardCount: 0,
      windowMs: 20_000,
      defaultAction: `draft:${offers[0].cards[0]},${offers[0].cards[1]}`,
    });
    expect(game.getDraftChoices().map(({ action }) => action)).toEqual(game.getActions());
    expect([game.getMoves(), game.getCasts(), game.getDestinations()]).toEqual([[], [], {}]);

    play(`${draft.defaultAction} a7a6`);
    expect(game.getSnapshot().offers[0].number).toBe(1);
    expect(game.getSnapshot().nextDraft).toEqual({ white: 5, black: 9 });
    play(draft.defaultAction);
    expect(game.getSnapshot().offers[0].number).toBe(2);
    expect(game.getSnapshot().nextDraft).toEqual({ white: 9, black: 9 });
    game.loadPosition("4k3/p7/8/8/8/8/P7/4K3 b - - 0 197 phase=draft");
    expect(game.getSnapshot().nextDraft).toEqual({ white: null, black: 197 });
  });

  test("shows every effect", () => {
    load(
      "4k3/8/2n5/8/3Q4/8/8/4K3 b - - 0 8 cooldowns=2/0 totems=boost@a2/resurrection@h7 portals=c3,f6 frozen=c6:2 crowned=d4:1",
    );
    expect(game.getSnapshot()).toMatchObject({
      placement: "4k3/8/2n5/8/3Q4/8/8/4K3",
      cooldowns: { white: 2, black: 0 },
      totems: [
        {
          color: "white",
          kind: "boost",
          square: "a2",
          aura: "a1 b1 c1 a2 b2 c2 a3 b3 c3 a4 b4 c4".split(" "),
        },
        { color: "black", kind: "resurrection", square: "h7", aura: [] },
      ],
      portals: ["c3", "f6"],
      frozen: [{ square: "c6", color: "black", turns: 2 }],
      crowned: [{ square: "d4", color: "white", turns: 1 }],
      balance: -2,
    });
  });

  test.for([
    [null, "4k3/p7/8/8/8/8/8/4K3 w - - 0 1 hands=summon-pawn/-"],
    ["game-over", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 hands=summon-pawn/-"],
    ["not-your-turn", "4k3/p7/8/8/8/8/8/4K3 b - - 0 1 hands=summon-pawn/-"],
    ["drafting", "4k3/p7/8/8/8/8/8/4K3 w - - 0 5 hands=summon-pawn/- phase=draft"],
    ["in-check", "4k3/4r3/8/8/8/8/8/4K3 w - - 0 1 hands=summon-pawn/-"],
    ["must-move", "8/8/8/8/P7/6p1/5k2/7K w - - 0 1 hands=summon-pawn/- frozen=a4:2"],
    ["cooldown", "4k3/p7/8/8/8/8/8/4K3 w - - 0 1 hands=summon-pawn/- cooldowns=1/0"],
    ["crowned-queen", "4k3/8/8/8/8/8/Q7/4K3 w - - 0 1 hands=summon-pawn/- crowned=a2:1"],
    ["cannot-pay", "4k3/r7/8/8/8/8/8/4K3 w - - 0 1 hands=banish/-"],
    ["too-many-pieces", "4k3/8/8/8/P7/8/1PPPPPPP/RNBQKBNR w - - 0 1 hands=summon-pawn/-"],
    ["has-queen", "4k3/8/8/8/8/8/8/RQ2K3 w - - 0 1 hands=summon-queen/-"],
    ["no-target", "4k3/p7/8/8/8/8/8/4K3 w - - 0 1 hands=teleport/-"],
  ])("gives a card the obstacle %s", ([obstacle, position]) => {
    load(position);
    expect(game.getSnapshot().hands.white[0].obstacle).toBe(obstacle);
  });
});

describe("actions", () => {
  test("moves tell of portals and boosted steps", () => {
    load("6k1/8/8/8/8/2p5/8/1N2K2R w K - 0 1 totems=boost@b2/- portals=c3,a6");
    const moves = Object.fromEntries(game.getMoves().map((move) => [move.action, move]));
    expect(moves.b1c3).toEqual({
      action: "b1c3",
      from: "b1",
      to: "c3",
      promotion: null,
      exit: "a6",
      boosted: false,
      capture: true,
    });
    expect(moves.b1a1).toMatchObject({ exit: null, boosted: true });
    expect(moves.e1g1.to).toBe("g1");
    for (const [from, destinations] of Object.entries(game.getDestinations())) {
      for (const { to } of destinations) expect(game.preview(from + to)).not.toBeNull();
    }
    play("h1h2");
    expect(game.getPremoveDestinations().b1).toContainEqual({ to: "a1", promotes: false });
  });

  test("casts list their targets and payers, and a Swap in both orders", () => {
    load("r5k1/8/8/8/8/8/8/1N2K3 w - - 0 1 hands=banish,swap,blizzard/-");
    expect(game.getCasts()).toEqual([
      { action: "swap:b1e1", card: "swap", targets: ["b1", "e1"], payer: null },
      { action: "swap:b1e1", card: "swap", targets: ["e1", "b1"], payer: null },
      { action: "blizzard/b1", card: "blizzard", targets: [], payer: "b1" },
      { action: "banish:a8/b1", card: "banish", targets: ["a8"], payer: "b1" },
    ]);
    expect(game.getCasts("banish")).toHaveLength(1);
  });

  test("a played action lists its events in order", async () => {
    load("2r3k1/8/8/8/8/2N5/8/6K1 b - - 0 1 totems=frost@b2/- portals=c3,g6");
    const expected = {
      action: "c8c3",
      name: "Rxc3>g6+",
      kind: "move",
      color: "black",
      turn: 1,
      card: null,
      squares: ["c8", "c3", "g6"],
      events: [
        { type: "moved", how: "move", color: "black", piece: "r", from: "c8", to: "c3" },
        { type: "captured", color: "white", piece: "n", square: "c3" },
        { type: "portal-travel", color: "black", piece: "r", from: "c3", to: "g6" },
        { type: "frozen", by: "frost-totem", color: "black", piece: "r", square: "g6", turns: 2 },
      ],
      check: true,
      checkmate: false,
    };
    expect(game.preview("c8c3")).toEqual(expected);
    play("c8c3");
    expect(game.getHistory()).toEqual([expected]);
    expect(game.getSnapshot()).toMatchObject({ lastAction: expected, check: "g1", magicOff: true });

    load(
      "r5k1/8/8/8/8/8/8/6K1 w - - 0 1 hands=boost-totem/- totems=frost@b2/-",
      await dealWhere("boost-totem", "clock-gift"),
    );
    expect(game.preview("boost-totem:d4").events).toEqual([
      { type: "cast", color: "white", card: "boost-totem" },
      { type: "clock-gift", color: "black", ms: 15_000 },
      { type: "totem-replaced", color: "white", totem: "frost", square: "b2" },
      { type: "totem-placed", color: "white", totem: "boost", square: "d4" },
    ]);
  });

  test("the history can be stepped through, undone and taken back", () => {
    play(`${OPENING} draft:portals,resurrection-totem portals:c5d3`);
    expect([game.goTo(10), game.goTo(-1), game.goTo(1.5), game.goTo(2)]).toEqual([false, false, false, true]);
    expect([game.getPly(), game.getLength(), game.getLastAction().name]).toEqual([2, 9, "g5"]);
    expect(game.takeback("black")).toBe(1);
    expect(game.getSnapshot().hands.black.map(({ id }) => id)).toEqual(["portals", "resurrection-totem"]);
    expect(game.undo()).toBe(true);
    expect(game.getSnapshot().phase).toBe("draft");
    game.reset();
    expect([game.undo(), game.takeback("white")]).toEqual([false, 0]);
  });
});

describe("a whole game", () => {
  test("ends, refuses further actions, and keeps its outcome and tags in its text", async () => {
    play(OPENING);
    game.setTag("White", "Ada");
    expect(game.resign("black")).toEqual({ winner: "white", reason: "resignation", result: "1-0" });
    expect(game.agreeDraw().reason).toBe("resignation");
    expect([game.getActions(), game.getSnapshot().phase, game.play("a7a6")]).toEqual([[], "over", false]);
    expect(game.getLastError()).toMatch(/the game is over/);

    const copy = await createArcane();
    expect(copy.loadGame(game.getGame())).toBe(true);
    expect([copy.getSnapshot(), copy.getOutcome(), copy.getTags()]).toEqual([
      game.getSnapshot(),
      game.getOutcome(),
      { White: "Ada" },
    ]);
  });

  test("is drawn after the last turn", () => {
    load("r6k/8/8/8/8/8/8/6K1 b - - 0 200");
    play("a8a7");
    expect(game.getOutcome()).toEqual({ winner: null, reason: "turn-limit", result: "1/2-1/2" });
  });

  test("the clock follows turns and waits for a draft", () => {
    game.clock.setControl({ initialMs: 60_000, incrementMs: 1000 });
    game.clock.start("white", 0);
    OPENING.split(" ").forEach((move, index) => {
      play(move);
      expect(game.clock.follow(2000 * (index + 1))).toBe(true);
    });
    expect(game.clock.getRunning()).toBeNull();
    play(game.getSnapshot().draft.defaultAction);
    game.clock.follow(30_000);
    expect(game.clock.save(31_000).remainingMs).toEqual({ white: 56_000, black: 56_000 });
  });

  test("reads actions, positions and games as people type and paste them", () => {
    play(OPENING);
    for (const action of ["Draft: Portals, Resurrection\u2011Totem", "\ufeffPORTALS:C5D3\r\n"])
      expect(game.play(action), game.getLastError()).toBe(true);
    expect(game.getLastAction().action).toBe("portals:c5d3");
    for (const pass of ["--", "0000", " "]) expect(game.play(pass)).toBe(false);

    game.flag("white");
    const [text, position] = [game.getGame(), game.getPosition()];
    for (const pasted of [
      text.replaceAll(" ", "\u00a0").replaceAll("0-1", "0–1").replace("time\u00a0", "time "),
      text.replaceAll(". ", "."),
      text.replace("Arcane", "arcane").replace("time forfeit", "Time forfeit"),
    ]) {
      expect(game.loadGame(pasted), game.getLastError()).toBe(true);
      expect(game.getGame()).toBe(text);
    }
    const pasted = `${position.replace("arcane", "Arcane").replaceAll(" ", "\u00a0")}\u200b\r\n`;
    expect(game.loadPosition(pasted), game.getLastError()).toBe(true);
    expect(game.getPosition()).toBe(position);
  });

  test("bad input is refused with its cause and changes nothing", async () => {
    play(OPENING);
    const before = game.getGame();
    for (const [attempt, cause] of [
      [() => game.play("a7a6"), /the draft comes first/],
      [() => game.play(7), /must be a string/],
      [() => game.play("x".repeat(1000)), /too long/],
      [() => game.preview("e2"), /an action looks like/],
      [() => game.loadGame(before.slice(0, -3)), /cut short/],
      [() => game.loadGame(" ".repeat(2 ** 22)), /too long/],
      [() => game.loadPosition("8/8/8/8/8/8/8/8 w"), /no king/],
    ]) {
      expect(attempt()).toBeFalsy();
      expect(game.getLastError()).toMatch(cause);
    }
    expect(() => game.reset({ deal: 2 ** 32 })).toThrow(RangeError);
    expect(() => game.reset({ version: 999 })).toThrow(RangeError);
    expect(() => game.getCasts("fireball")).toThrow(RangeError);
    expect(() => game.setTag("Deal", "8")).toThrow(/cannot be set/);
    expect(() => game.resign("red")).toThrow(TypeError);
    await expect(createArcane({ deal: "7" })).rejects.toThrow(TypeError);
    expect(game.getGame()).toBe(before);
    game.dispose();
    expect(game.getTurn).toThrow(/disposed/);
  });
});

describe("docs/arcane.md", () => {
  const page = readFileSync(new URL("../../docs/arcane.md", import.meta.url), "utf8");

  test("lists the newest cards", () => {
    game.reset();
    const rows = page.split("\n").map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
    for (const { name, rarity, power, cooldown, spell } of Object.values(game.getRules().cards)) {
      const capitalised = rarity[0].toUpperCase() + rarity.slice(1);
      expect(rows).toContainEqual([name, capitalised, power.toFixed(1), String(cooldown), spell]);
    }
  });

  test("shows a game as it is written", () => {
    const [, text] = /```text\n(.*?)```/s.exec(page);
    expect(game.loadGame(text), game.getLastError()).toBe(true);
    expect(game.getGame()).toBe(text);
  });
});
