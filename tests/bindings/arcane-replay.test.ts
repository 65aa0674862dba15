import { execFileSync } from "node:child_process";
import path from "node:path";
import { createArcane } from "jackdaw-chess";
import { expect, test } from "vitest";

const replay = path.resolve(import.meta.dirname, "../../build/native/tests/engine/arcane/arcane_replay");
const DEALS = [0, 1, 2, 3, 4, 2 ** 31, 2 ** 32 - 1];

async function randomGame(deal: number) {
  const game = await createArcane({ deal });
  const lines = [];
  for (let seed = (deal % 1000) + 1; ; seed = (seed * 48271) % 2147483647) {
    const actions = game.getActions();
    lines.push([game.getPosition(), ...actions].join(" "));
    if (actions.length === 0) return { game, lines };
    expect(game.play(actions[seed % actions.length])).toBe(true);
  }
}

test.for(DEALS)("a game of deal %i replays natively as in WebAssembly", async (deal) => {
  const { game, lines } = await randomGame(deal);
  const printed = execFileSync(replay, { input: game.getGame(), encoding: "utf8", maxBuffer: 2 ** 26 });
  expect(printed.trimEnd().split("\n")).toEqual(lines);
  expect(game.getOutcome()).not.toBeNull();
});

test.for(DEALS)("the events of deal %i alone lead from each board to the next", async (deal) => {
  const { game } = await randomGame(deal);
  const piecesAt = (ply: number) => {
    game.goTo(ply);
    const squares = game.getSnapshot().board.flat();
    return new Map(
      squares.flatMap((letter, index) =>
        letter ? [["abcdefgh"[index % 8] + (8 - (index >> 3)), letter]] : [],
      ),
    );
  };
  const pieces = piecesAt(0);
  game.getHistory().forEach(({ events }, index) => {
    for (const event of events) {
      if ("from" in event) pieces.delete(event.from);
      if (["captured", "sacrificed", "banished", "vanished"].includes(event.type))
        pieces.delete(event.square);
      // A mover lands only once its victim has gone, and the two of a Swap land together.
      if (event === events.findLast(({ type }) => type === "moved" || type === "captured")) {
        for (const moved of events.filter(({ type }) => type === "moved"))
          pieces.set(moved.to, letterOf(moved));
      } else if (/travel|summoned|resurrected|promoted|reforged|crowned/.test(event.type)) {
        pieces.set(event.to ?? event.square, letterOf(event));
      }
    }
    expect(pieces).toEqual(piecesAt(index + 1));
  });
});

function letterOf({ color, piece }: { color: string; piece: string }) {
  return color === "white" ? piece.toUpperCase() : piece;
}
