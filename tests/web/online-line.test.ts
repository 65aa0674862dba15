import { expect, test } from "vitest";
import { createChessGame } from "../../web/app/online/variants/chess-game";
import { Line } from "../../web/app/online/variants/line";
import { seeded } from "../bindings/random-games.mjs";

test.for([{ variant: "standard" }, { variant: "chess960", number: 3 }, { variant: "chess960", number: 777 }])(
  "a line that follows moves, takebacks and refusals looks like a fresh replay: %j",
  async (start) => {
    const below = seeded(start.number ?? 1);
    const game = await createChessGame(start);
    const line = new Line(game);
    let actions: string[] = [];
    for (let step = 1; step <= 150; step++) {
      if (below(6) === 0) actions = actions.slice(0, -1 - below(2));
      const { view } = line.follow(actions);
      if (step % 15 === 0) {
        const fresh = await createChessGame(start);
        expect(view).toEqual(new Line(fresh).follow(actions).view);
        fresh.dispose();
      }
      // Every gesture that the board offers has a spelling, and every legal move has a gesture.
      const spelt = view.play?.moving.moves.map(({ from, to, promoteTo = "" }) =>
        game.spell(from + to + promoteTo),
      );
      if (!spelt) break;
      expect(new Set(spelt)).toEqual(new Set(game.rules.getLegalMoves()));
      actions = [...actions, spelt[below(spelt.length)]];
    }
    expect(line.follow([...actions, "a1a1"]).length).toBe(actions.length);
    game.dispose();
  },
);
