// jackdaw-chess/react as built, with the docs' example as the user's program.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { afterAll, expect } from "vitest";
import { test } from "./support/fixtures";
import { examples, Widget } from "./support/widget";

const root = path.resolve(import.meta.dirname, "../..");
mkdirSync(path.join(root, "build"), { recursive: true });
/** Inside the package, where its name resolves through its exports. */
const project = mkdtempSync(path.join(root, "build/react-example-"));
afterAll(() => rmSync(project, { recursive: true }));

const FILES = {
  "Lesson.tsx": examples("widget.md", "tsx")[0]!,
  "misuse.tsx": `import { Board, JackdawBoard } from "jackdaw-chess/react";
    import "jackdaw-chess/widget";
    // @ts-expect-error
    export const mode = <JackdawBoard mode="edit" />;
    // @ts-expect-error
    export const side = <Board movable="red" />;
    // @ts-expect-error
    document.querySelector("jackdaw-board")?.addEventListener("move", ({ detail }) => detail.mistakes);`,
  "index.html":
    '<!doctype html><meta name="viewport" content="width=device-width"><div id="root"></div><script type="module" src="./main.tsx"></script>',
  "main.tsx": `import { Board } from "jackdaw-chess/react";
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import Lesson from "./Lesson";
    const bare = <Board movable="both" pieces={(piece) => "own/" + piece + ".svg"} position="8/8/8/8/8/8/p7/8"
      destinations={{ a2: [{ to: "a1", promotes: true }] }} onMove={(move) => (document.title = JSON.stringify(move))} />;
    createRoot(document.getElementById("root")!).render(<StrictMode>{location.hash === "#/bare" ? bare : <Lesson />}</StrictMode>);`,
};
for (const [name, content] of Object.entries(FILES)) writeFileSync(path.join(project, name), content);

const node = (...parameters: string[]) =>
  execFileSync(process.execPath, parameters, { cwd: project, encoding: "utf8" });

test("its types take the example and refuse mistakes", () => {
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --jsx react-jsx --module nodenext".split(
    " ",
  );
  expect(
    node(path.join(root, "node_modules/typescript/bin/tsc"), ...options, "Lesson.tsx", "misuse.tsx"),
  ).toBe("");
});

test("a server renders both components", () => {
  const html = node(
    "--input-type=module",
    "--eval",
    `import { Board, JackdawBoard } from "jackdaw-chess/react";
    import { createElement as h } from "react";
    import { renderToString } from "react-dom/server";
    console.log(renderToString(h("p", null, h(Board), h(JackdawBoard, { mode: "play", level: 2, coordinates: false }))));`,
  );
  expect(html).toContain('aria-label="e2, white pawn"');
  expect(html).toContain('<jackdaw-board mode="play" level="2" coordinates="false">');
});

test("in a bundle, the bare board needs no WebAssembly and can refuse, and the wrapper reports", async ({
  tab,
  host,
}) => {
  await build({ root: project, base: "./", configFile: false, logLevel: "error" });
  host.deploy(path.join(project, "dist"));
  const requests: string[] = [];
  tab.page.on("request", (request) => requests.push(request.url()));

  await tab.goto("bare");
  await tab.move("a2a1");
  await tab.button("black knight").tap();
  await tab.page.waitForFunction(() => document.title !== "");
  expect(JSON.parse(await tab.page.title())).toEqual({ from: "a2", to: "a1", piece: "p", promotion: "n" });
  expect(requests.join()).toContain("own/p.svg");
  expect(requests.join()).not.toContain(".wasm");

  await tab.goto("lesson");
  await tab.page.reload();
  const bare = new Widget(tab.page.locator("#root > div"));
  const message = tab.page.locator("#root > p");
  await bare.move("e2e3");
  await tab.expectText(message, "Further.");
  await bare.move("e2e4");
  await bare.expectSquare("e4, white pawn");

  const puzzle = new Widget(tab.page.locator("jackdaw-board"));
  await puzzle.element.scrollIntoViewIfNeeded();
  await puzzle.expectSquare("a1, white rook");
  await puzzle.move("a1a2 a1a8");
  await tab.expectText(message, "Solved. Mistakes: 1");
});
