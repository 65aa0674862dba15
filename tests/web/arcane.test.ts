import "fake-indexeddb/auto";
import { createArcane } from "jackdaw-chess";
import type { Arcane } from "jackdaw-chess";
import { expect, test } from "vitest";
import { narrate } from "../../web/app/arcane/narration";
import { arcaneFields } from "../../web/app/arcane/record";
import { aim, tapped, tapsOf } from "../../web/app/arcane/table/aiming";
import { LESSONS } from "../../web/app/arcane/tutorial/lessons";
import { readView } from "../../web/app/arcane/view";
import { makeBackup, restoreBackup } from "../../web/app/backup/contents";
import { parseLink } from "../../web/app/game/link";
import { isArcaneText } from "../../web/app/game/setup";
import { database } from "../../web/app/storage/database";
import { listGames, writeGame } from "../../web/app/storage/games";
import { makeRecord, notationOf } from "../../web/app/storage/record";

/** Plays a seeded game that casts whenever it can, and calls `visit` before each action. */
async function playOut(deal: number, visit: (game: Arcane, pick: <T>(items: T[]) => T) => void) {
  const game = await createArcane({ deal });
  let seed = deal + 1;
  const pick = <T>(items: T[]) => items[(seed = (seed * 48271) % 2147483647) % items.length]!;
  for (let step = 0; step < 120 && !game.getOutcome(); step++) {
    visit(game, pick);
    const casts = game.getCasts();
    game.play(casts.length > 0 ? pick(casts).action : pick(game.getActions()));
  }
  game.dispose();
}

const DEALS = [1, 2, 3, 4];

test.for(DEALS)(
  "taps reach any legal cast, and stray taps never lead to a dead end: deal %i",
  async (deal) => {
    let tried = 0;
    await playOut(deal, (game, pick) => {
      for (const card of new Set(game.getCasts().map((cast) => cast.card))) {
        const casts = game.getCasts(card);
        const wanted = pick(casts);
        let taps: string[] = [];
        for (const square of tapsOf(wanted)) if (!aim(casts, taps).cast) taps = tapped(casts, taps, square);
        expect(aim(casts, taps).cast?.action).toBe(wanted.action);
        for (let stray = 0; stray < 5; stray++) {
          taps = tapped(casts, taps, pick([...tapsOf(pick(casts)), "a1"]));
          const { cast, offered } = aim(casts, taps);
          expect(cast === null).toBe(offered.length > 0);
        }
        tried++;
      }
    });
    expect(tried).toBeGreaterThan(10);
  },
);

test.for(DEALS)(
  "a view kept up through actions and takebacks equals one read afresh: deal %i",
  async (deal) => {
    let view: ReturnType<typeof readView> | null = null;
    await playOut(deal, (game, pick) => {
      if (pick([true, false, false, false, false])) game.takeback(game.getTurn());
      view = readView(game, view);
      if (game.getPly() % 10 === 0) expect(view).toEqual(readView(game));
      const last = view.now.lastAction;
      if (last)
        expect(narrate(last, view.rules, true)).toMatch(/^(?!.*(undefined| {2}|\. \.))(White|Black) /);
    });
  },
);

test.for(LESSONS)(
  "the lesson $title can be finished with the newest cards, however it is begun",
  async ({ position, steps }) => {
    const game = await createArcane();
    expect(game.loadPosition(position), game.getLastError()).toBe(true);
    const solve = ([step, ...rest]: typeof steps) => {
      if (!step) return;
      const answers = game.getActions().filter((action) => step.accepts(game.preview(action)!));
      expect(answers).not.toEqual([]);
      for (const answer of answers) {
        const ply = game.getPly();
        for (const action of step.reply ? [answer, step.reply] : [answer])
          expect(game.play(action), action).toBe(true);
        solve(rest);
        game.goTo(ply);
      }
    };
    solve(steps);
    game.dispose();
  },
);

test("Arcane's texts are told from chess's", async () => {
  const game = await createArcane();
  const texts = [game.getGame(), game.getPosition()];
  const pasted = texts.map((text) => text.replace(/"(.*)"/g, "“$1”").replaceAll(" ", "\u00a0"));
  const wrapped = game.getPosition().replace(" arcane", "\r\narcane");
  expect([...texts, ...pasted, wrapped].filter((text) => !isArcaneText(text))).toEqual([]);
  const chess = ['[Event "Arcane"]\n\n1. e4 { [Variant "Arcane"] } *', "8/8/8/8/8/8/8/K1k5 w - - 0 1"];
  expect(chess.map(isArcaneText)).toEqual([false, false]);
  game.dispose();
});

test("a link names a deal, and a bad one is refused by name", () => {
  expect(parseLink("variant=arcane&deal=4294967295").start).toEqual({ kind: "arcane", deal: 4294967295 });
  expect(() => parseLink("variant=arcane&deal=4294967296")).toThrow("“deal” must be");
});

test("a backup advances an Arcane game that is behind, and keeps both of two that differ", async () => {
  const store = async (id: string, line: string) => {
    const game = await createArcane({ deal: 1 });
    for (const action of line.split(" ")) game.play(action);
    const rest = { id, revision: 1, opponent: { kind: "human" }, clock: null, paused: false } as const;
    await writeGame(makeRecord(arcaneFields(game), rest), 0);
    game.dispose();
  };
  await store("a", "e2e4 e7e5");
  await store("b", "d2d4");
  const { file } = await makeBackup({});
  await (await database()).clear("games");
  await store("a", "e2e4");
  await store("b", "c2c4");

  expect(await restoreBackup(file)).toMatchObject({ added: 1 });
  const lines = (await listGames(9)).map(
    (game) =>
      game.state === "readable" &&
      notationOf(game.record)
        .match(/[a-h]\d[a-h]\d/g)
        ?.join(),
  );
  expect(lines.sort()).toEqual(["c2c4", "d2d4", "e2e4,e7e5"]);
});
