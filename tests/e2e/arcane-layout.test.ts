import axe from "axe-core";
import { createArcane } from "jackdaw-chess";
import { expect } from "vitest";
import { draftPanel, START, tourArcane } from "./support/arcane";
import { measureFit, SCREENS, seriousFindings } from "./support/audit";
import { openTab, test } from "./support/fixtures";

/** Runs in the page: the cards whose words are cut off. */
function clippedCards(): (string | null)[] {
  return [...document.querySelectorAll(".spell-card, .card-spell, .card-name, .card-terms")]
    .filter((part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.textContent);
}

test.for(SCREENS)(
  "the table fits $width x $height in $colorScheme",
  async ({ width, height, colorScheme, audit }, { newPhone, host }) => {
    const context = await newPhone({ viewport: { width, height }, colorScheme, reducedMotion: "reduce" });
    if (audit) await context.addInitScript(axe.source);
    const tab = await openTab(context, host.url);
    const boards = new Set<string>();

    await tourArcane(tab, async (name, playing) => {
      if (audit) expect.soft(await tab.page.evaluate(seriousFindings), name).toEqual([]);
      expect.soft(await tab.page.evaluate(clippedCards), name).toEqual([]);
      if (!playing) return;
      const { board, ...fit } = await tab.page.evaluate(measureFit);
      expect.soft(fit, name).toEqual({ scrolls: false, outside: [] });
      boards.add(board);
    });

    expect([...boards]).toHaveLength(1);
    expect(JSON.parse([...boards].join()).width).toBeGreaterThan(0.9 * Math.min(width, height));
  },
);

test("every card of the newest table can be read whole in a draft", async ({ newPhone, host }) => {
  const tab = await openTab(await newPhone(), host.url);
  const game = await createArcane({ deal: 1 });
  const unseen = new Set(Object.keys(game.getRules().cards));
  for (const { turn, cards } of game.getOffers()) {
    if (cards.filter((card) => unseen.delete(card)).length === 0) continue;
    const position = `${START.replace(/1$/, String(turn.white))} arcane=1 deal=1 phase=draft`;
    await tab.goto(`play?variant=arcane&opponent=human&fen=${encodeURIComponent(position)}`);
    for (const card of cards)
      await draftPanel(tab).getByText(game.getRules().cards[card].spell, { exact: true }).waitFor();
    for (const [width, height] of [
      [360, 640],
      [390, 844],
      [640, 360],
      [1280, 720],
    ] as const) {
      await tab.page.setViewportSize({ width, height });
      expect.soft(await tab.page.evaluate(clippedCards), `${width} x ${height}`).toEqual([]);
    }
  }
  game.dispose();
});
