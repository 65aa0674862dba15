import axe from "axe-core";
import { expect } from "vitest";
import { measureFit, seriousFindings } from "./support/audit";
import { test } from "./support/online";
import { tourOnlineScenes } from "./support/online-scenes";

test.for([
  { width: 360, height: 640, colorScheme: "dark" },
  { width: 1280, height: 800, colorScheme: "light" },
] as const)(
  "online play fits $width x $height, and passes the audit",
  async ({ colorScheme, ...viewport }, { visit, server }) => {
    const [tab, friend] = [await visit({ viewport, colorScheme }), await visit()];
    await tab.page.addInitScript(axe.source);
    const boards = new Set<string>();
    await tourOnlineScenes(tab, friend, server, async (name, playing) => {
      expect.soft(await tab.page.evaluate(seriousFindings), name).toEqual([]);
      expect
        .soft(await tab.page.evaluate(() => document.documentElement.scrollWidth), name)
        .toBe(viewport.width);
      if (!playing) return;
      const { board, ...fit } = await tab.page.evaluate(measureFit);
      expect.soft(fit, name).toEqual({ scrolls: false, outside: [] });
      boards.add(board);
    });
    expect([...boards]).toHaveLength(1);
  },
);
