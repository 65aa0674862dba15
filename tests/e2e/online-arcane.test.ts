import { createArcane } from "jackdaw-chess";
import type { Arcane, ArcaneCast, DraftChoice } from "jackdaw-chess";
import { expect, onTestFinished } from "vitest";
import { draft as draftCards, draftPanel, takeUp } from "./support/arcane";
import { alternate, confirm, expectStoredGames, invitationOf, startGame, test } from "./support/online";
import type { Tab } from "./support/tab";

const MATE = "h5f7";

/** The server draws the deal, so the test looks for a cast of Black's that does not stop the mate. */
function findIdleCast(game: Arcane): { draft: DraftChoice; cast: ArcaneCast; reply: DraftChoice } {
  for (const draft of game.getDraftChoices()) {
    game.play(draft.action);
    for (const cast of game.getCasts()) {
      game.play(cast.action);
      const [reply] = game.getDraftChoices();
      game.play(reply.action);
      if (game.preview(MATE)?.checkmate) return { draft, cast, reply };
      game.undo();
      game.undo();
    }
    game.undo();
  }
  throw new Error(`No cast leaves the mate in ${game.getGame()}`);
}

async function take(tab: Tab, names: string[]): Promise<void> {
  await draftPanel(tab).getByRole("timer", { name: "Time to draft" }).waitFor();
  await draftCards(tab, ...names);
}

test("two browsers finish an Arcane game across a reload and a server restart", async ({
  visit,
  secondBrowser,
  server,
}) => {
  const white = await visit();
  const black = await visit({}, secondBrowser);
  const invitation = await startGame(white, black, "variant=arcane&minutes=30");
  const { deal, version } = await white.page.evaluate(
    (id) => JSON.parse(localStorage[`jackdaw.online.log.${id}`]).state.start,
    invitation.slice(-12),
  );
  const game = await createArcane({ deal, version });
  onTestFinished(() => game.dispose());
  const opening = "e2e4 e7e5 f1c4 b8c6 a2a3 a7a6 d1h5";
  for (const action of opening.split(" ")) game.play(action);
  const { draft, cast, reply } = findIdleCast(game);
  const nameOf = (card) => game.getRules().cards[card].name;

  await alternate(white, black, opening);
  await white.expectStatus("Black drafts");
  await take(black, draft.picks.map(nameOf));
  await white.expectPlies(8);
  await black.page.reload();
  await black.expectStatus("Your move");

  await server.kill();
  await black.expectStatus("You are offline");
  await takeUp(black, nameOf(cast.card));
  await black.tap(...cast.targets);
  if (await black.button("Cast").isDisabled()) await black.tap(cast.payer);
  await black.button("Cast").tap();
  await black.expectText(black.page.getByRole("main"), "Your move is kept");
  await server.restart();

  await take(white, reply.picks.map(nameOf));
  await white.move(MATE);
  await white.expectEnding(/You won\s+Checkmate/);
  await black.expectEnding(/You lost\s+Checkmate/);

  game.play(MATE);
  const played = game.getHistory().map(({ action }) => action);
  for (const tab of [white, black]) {
    const [record] = await expectStoredGames(tab, 1);
    expect(game.loadGame(record.notation)).toBe(true);
    expect(game.getHistory().map(({ action }) => action)).toEqual(played);
  }
  await black.button("Replay").tap();
  await black.expectSquares("e2, white pawn");
});

test("a guest can read the rules first, and no panel hides an offer or the ending", async ({ visit }) => {
  const [white, black] = [await visit(), await visit()];
  await white.goto("online/new?color=white&variant=arcane");
  await black.page.goto(await invitationOf(white));
  await black.button("How to play Arcane").tap();
  await black.expectText(black.page.getByRole("dialog"), "move or cast");
  await black.button("Close").tap();
  await black.button("Join").tap();
  await alternate(white, black, "e2e4 e7e5 f1c4 b8c6 a2a3 a7a6 h2h3");

  await confirm(white, "Draw", "Offer draw");
  await black.expectText(black.page.locator("header"), "Draw offered");
  const names = await draftPanel(black).locator(".card-name").allTextContents();
  await draftCards(black, names[0], names[1]);
  await black.button("Decline").tap();

  await takeUp(black, names[0]);
  await confirm(white, "Resign");
  await black.expectEnding(/You won/);
});
