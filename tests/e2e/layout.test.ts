import axe from "axe-core";
import { expect } from "vitest";
import { openTab, test } from "./support/fixtures";
import { tourScenes } from "./support/scenes";
import { tourStudyScenes } from "./support/study-scenes";

/** Runs in the page: the squares and controls that are off the screen, and whether the page could scroll. */
function measureFit() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const outside = [...document.querySelectorAll("[data-square], [role=timer], button:not(.jd-move)")].filter(
    (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    },
  );
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    outside: outside.map((element) => element.outerHTML),
    board: JSON.stringify(document.querySelector("[role=grid]")?.getBoundingClientRect()),
  };
}

async function seriousFindings(): Promise<string[]> {
  const { violations } = await (Reflect.get(window, "axe") as typeof axe).run({
    resultTypes: ["violations"],
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

test.for([
  { width: 360, height: 640, colorScheme: "dark", audit: true },
  { width: 390, height: 844, colorScheme: "light", audit: false },
  { width: 844, height: 390, colorScheme: "dark", audit: false },
  { width: 1280, height: 800, colorScheme: "light", audit: true },
] as const)(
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
