// A game with its referee and deadlines, and no store or socket.
import { overdue } from "../../../web/server/game/deadlines.ts";
import { toEntry } from "../../../web/server/game/entry.ts";
import { Game } from "../../../web/server/game/game.ts";
import { judge } from "../../../web/server/game/referee.ts";

/** Time starts at 0, and each side's holder is its colour. */
export async function deskGame({ start = { variant: "standard" }, control = null } = {}) {
  const seats = { white: "white", black: "black" };
  const game = await Game.replay([toEntry({ type: "created", by: null, start, control, seats }, 1, 0)]);
  const append = (decision) => game.apply(toEntry(decision, game.seq + 1, desk.now));

  const desk = {
    game,
    now: 0,
    outages: [],
    goneSince: null,
    get state() {
      return game.state();
    },
    /** Lets time pass, and what falls due happen. */
    wait(ms = 0, lagMs?) {
      desk.now += ms;
      for (let decision; (decision = overdue(game, desk.now, desk.outages, lagMs));) append(decision);
    },
    /** Returns the refusal's code, or "done". */
    act(holder, command, seen = game.seq) {
      try {
        append(judge(game, { holder, command, seen, now: desk.now, claimableAt: () => desk.goneSince }));
        return "done";
      } catch (error) {
        if (!error.code) throw error;
        return error.code;
      }
    },
    /** An action that arrives `ms` from now. */
    arrive(ms, action, thoughtMs?) {
      const side = game.rules.getTurn();
      desk.wait(ms, game.liveTiming?.lagOf(desk.now + ms, thoughtMs));
      return desk.act(side, { type: "play", action, thoughtMs });
    },
    play(actions: string) {
      for (const action of actions.split(" ")) {
        const answer = desk.arrive(0, action);
        if (answer !== "done") throw new Error(`${action}: ${answer}`);
      }
    },
  };
  return desk;
}
