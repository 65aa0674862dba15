import axe from "axe-core";
import { expect } from "vitest";
import { measureFit, SCREENS, seriousFindings } from "./support/audit";
import { openTab, test } from "./support/fixtures";
import { tourScenes } from "./support/scenes";
import { tourStudyScenes } from "./support/study-scenes";

test.for(SCREENS)(
  "fits $width x $height in $colorScheme",
  async ({ width, height, colorScheme, audit }, { newPhone, host }) => {
    const context = await newPhone({ viewport: { width, height }, colorScheme, reducedMotion: "reduce" });
    if (audit) await context.addInitScript(axe.source);
    const tab = await openTab(context, host.url);
    const boards = new Set<string>();

    await tourScenes(tab, async (name, playing) => {
      if (audit) expect.soft(await tab.page.evaluate(seriousFindings), name).toEqual([]);
      expect.soft(await tab.page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
      if (!playing) return;
      const { board, ...fit } = await tab.page.evaluate(measureFit);
      expect.soft(fit, name).toEqual({ scrolls: false, outside: [] });
      boards.add(board);
    });

    // The board never shifts, and takes nearly all of the screen's shorter side.
    expect([...boards]).toHaveLength(1);
    expect(JSON.parse([...boards].join()).width).toBeGreaterThan(0.9 * Math.min(width, height));
  },
);

test.for([
  { width: 360, height: 640, colorScheme: "dark" },
  { width: 1280, height: 800, colorScheme: "light" },
] as const)(
  "the screens for study pass the audit at $width x $height",
  async ({ colorScheme, ...viewport }, { newPhone, host }) => {
    const context = await newPhone({ viewport, colorScheme, reducedMotion: "reduce" });
    await context.addInitScript(axe.source);
    const tab = await openTab(context, host.url);
    await tourStudyScenes(tab, async (name) => {
      expect.soft(await tab.page.evaluate(seriousFindings), name).toEqual([]);
      expect
        .soft(await tab.page.evaluate(() => document.documentElement.scrollWidth), name)
        .toBe(viewport.width);
    });
  },
);
