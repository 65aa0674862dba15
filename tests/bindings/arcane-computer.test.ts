import { createArcane, createChess, type Arcane } from "jackdaw-chess";
import { beforeEach, expect, test } from "vitest";

const WALLED_IN_ROOK = "7k/5K1p/7P/8/8/6p1/6Pp/6nR w - - 0 10 hands=teleport/-";

let game: Arcane;
beforeEach(async () => {
  game = await createArcane({ deal: 7 });
  return game.dispose;
});

test("plays a whole game of legal drafts, casts and moves, in which the higher level wins", async () => {
  while (!game.getOutcome()) {
    const action = await game.getBestAction({ level: game.getTurn() === "white" ? 1 : 8, seed: 1 });
    expect(game.getActions()).toContain(action);
    game.play(action);
  }
  expect(game.getOutcome()).toMatchObject({ winner: "black" });
  expect(game.getGame()).toMatch(/ draft:/);
  expect(game.getGame()).toMatch(/ (?!draft)[a-z-]+:[a-h][1-8]/);
  expect(await game.getBestAction()).toBe("");
}, 60_000);

test("finds a cast that mates, under each kind of limit", async () => {
  game.loadPosition(WALLED_IN_ROOK);
  for (const options of [{ depth: 8 }, { ms: 300 }, { clock: { remainingMs: 6000, incrementMs: 0 } }]) {
    expect(await game.getBestAction(options)).toMatch(/^teleport:h1/);
  }
});

test("searches the position at the cursor, and sees the game's repetitions", async () => {
  game.loadPosition("1n2k3/pppp4/8/8/8/8/PPPP4/QN2K3 w - - 0 1");
  for (const move of "b1c3 b8c6 c3b1 c6b8 b1c3 b8c6 c3b1".split(" ")) game.play(move);
  game.play(game.getActions()[0]);
  expect(await game.getBestAction({ depth: 6 })).toBe("c6b8");
  game.goTo(0);
  expect(game.getActions()).toContain(await game.getBestAction({ depth: 2 }));
});

test("a signal, an action and a newer search each end a search", async () => {
  const controller = new AbortController();
  const endings = [() => controller.abort(), () => game.play("e2e4"), () => game.getBestAction({ depth: 1 })];
  for (const [index, end] of endings.entries()) {
    const search = game.getBestAction({ depth: 64, signal: index === 0 ? controller.signal : undefined });
    await Promise.all([expect(search).rejects.toMatchObject({ name: "AbortError" }), end()]);
  }
});

test("does not hold up a game of chess", async () => {
  const endless = game.getBestAction({ depth: 64 });
  const chess = await createChess();
  expect(await chess.getComputerMove({ depth: 2, book: false })).not.toBeNull();
  game.reset();
  await expect(endless).rejects.toMatchObject({ name: "AbortError" });
});

test("refuses bad options", async () => {
  await expect(game.getBestAction({ level: 13 })).rejects.toThrow(RangeError);
  await expect(game.getBestAction({ ms: -1 })).rejects.toThrow(RangeError);
  await expect(game.getBestAction({ level: 3, depth: 3 })).rejects.toThrow("not both");
  await expect(game.getBestAction(null)).rejects.toThrow(TypeError);
});
