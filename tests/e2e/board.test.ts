import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, onTestFinished } from "vitest";
import { pieces } from "../../web/board/pieces-plugin";
import { test } from "./support/fixtures";

const PREACT = {
  "react-dom/client": "preact/compat/client",
  "react-dom": "preact/compat",
  react: "preact/compat",
};
/** The widget's budget for a diagram. */
const PREACT_BUDGET_BYTES = 32_000;

async function buildBoardPage(alias: Record<string, string>): Promise<string> {
  const outDir = await mkdtemp(path.join(tmpdir(), "jackdaw-board-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  const root = fileURLToPath(new URL("board-page", import.meta.url));
  await build({
    root,
    base: "./",
    logLevel: "error",
    plugins: [pieces()],
    resolve: { alias },
    build: { outDir },
  });
  return outDir;
}

test.for([
  ["React", {}],
  ["preact/compat", PREACT],
] as const)(
  "on %s, the board works in a shadow root in a scaled parent",
  async ([, alias], { tab, host }) => {
    host.deploy(await buildBoardPage(alias));
    await tab.goto("");
    await tab.expectSquares("e2, P");
    expect(await tab.page.locator(".jd-overlay polygon").count()).toBe(1);

    const styles = (selector: string, property: "touchAction" | "backgroundImage" | "backgroundPosition") =>
      tab.page
        .locator(selector)
        .evaluateAll((all, name) => all.map((one) => getComputedStyle(one)[name]), property);
    expect([...new Set(await styles(".jd-piece", "backgroundImage"))]).toEqual([
      expect.stringContaining("path"),
    ]);
    expect(new Set(await styles(".jd-piece", "backgroundPosition")).size).toBe(12);
    // White's six pieces, and no other square, keep a finger from scrolling.
    expect((await styles("[data-square]", "touchAction")).filter((action) => action === "none")).toHaveLength(
      6,
    );

    await tab.page.mouse.move(...(await tab.centre("b3")));
    await tab.page.mouse.down({ button: "right" });
    await tab.page.mouse.move(...(await tab.centre("b6")));
    await tab.page.mouse.up({ button: "right" });
    await tab.page.locator('.jd-underlay polygon[data-color="green"]').waitFor();
    // With the pen, the taps of a move draw two circles and move nothing.
    await tab.button("Pen").tap();
    await tab.move("e2h3");
    await tab.button("Pen").tap();
    expect(await tab.page.locator('.jd-underlay circle[data-color="red"]').count()).toBe(2);
    await tab.expectSquares("e2, P");

    await tab.move("e2h3");
    await tab.expectMoves("h3");
    await tab.drag("h3", "h6");
    await tab.expectMoves("h3 h6");
    await tab.square("h6").focus();
    expect(await tab.page.locator('[data-square][tabindex="0"]').getAttribute("data-square")).toBe("h6");
    for (const key of ["Enter", "ArrowUp", "Enter"]) await tab.page.keyboard.press(key);
    await tab.expectMoves("h3 h6 h7");
    await tab.move("h7h8");
    await tab.button("N").tap();
    await tab.expectMoves("h3 h6 h7 h8N");
    await tab.button("h3").click();
    await tab.expectSquares("h3, P");
  },
);

test("preact, the board, the move list and the pieces fit the widget's budget", async () => {
  const assets = path.join(await buildBoardPage(PREACT), "assets");
  const files = await Promise.all((await readdir(assets)).map((name) => readFile(path.join(assets, name))));
  expect(gzipSync(Buffer.concat(files)).length).toBeLessThan(PREACT_BUDGET_BYTES);
});
