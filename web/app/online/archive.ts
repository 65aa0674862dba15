// A finished game's way into the library, and on to its review.
import { packGame } from "jackdaw-chess";
import type { Color, Outcome } from "../../protocol/index.ts";
import { analysisRoute } from "../analysis/route";
import { tagGame } from "../game/new-record";
import { opposite } from "../game/setup";
import { withGame } from "../game/with-chess";
import { navigate } from "../router";
import { keepOnlineGame } from "../storage/online";
import type { GameFields } from "../storage/record";
import type { KnownGame } from "./games";
import type { LocalGame } from "./variants/line";
import { loadVariant } from "./variants/variant";

/** Tells the rules of an ending that no action caused. They leave any other as it is. */
function conclude({ rules }: LocalGame, { winner, reason }: Outcome, turn: Color): void {
  if (reason === "timeout") rules.flag(winner ? opposite(winner) : turn);
  else if (winner) rules.resign(opposite(winner));
  else rules.agreeDraw();
}

async function writeOut({ state, actions, seat }: KnownGame, outcome: Outcome): Promise<GameFields> {
  const variant = await loadVariant[state.start.variant]();
  return withGame(variant.create(state.start), (local) => {
    if (!actions.every((action) => local.play(action))) throw new Error(local.rules.getLastError());
    conclude(local, outcome, state.turn);
    if (outcome.reason === "abandonment") local.rules.setTag("Termination", "abandoned");
    tagGame(local.rules, seat ? { kind: "online", color: opposite(seat) } : { kind: "human" });
    const fields = local.fields();
    return { ...fields, summary: { ...fields.summary, outcome } };
  });
}

/** An aborted game is not kept, nor one that the user only watched. Twice is harmless. */
export async function archive(game: KnownGame): Promise<void> {
  const { outcome, control, clock } = game.state;
  if (!outcome || !game.seat) return;
  const left = (side: Color) => Math.max(clock?.remainingMs[side] ?? 0, 0);
  const time = control && {
    control: { white: control, black: control },
    remainingMs: { white: left("white"), black: left("black") },
    turn: null,
  };
  await keepOnlineGame(game.id, game.seat, await writeOut(game, outcome), time);
}

/** For chess. An onlooker's copy goes to the analysis board alone. */
export async function openReview(game: KnownGame, outcome: Outcome): Promise<void> {
  if (game.seat) {
    await archive(game);
    return navigate(analysisRoute({ id: game.id, review: true }));
  }
  const fields = await writeOut(game, outcome);
  if (fields.variant !== "arcane")
    navigate(analysisRoute({ game: await packGame(fields.pgn), review: true }));
}
