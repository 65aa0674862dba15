import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import path from "node:path";
import { packGame } from "jackdaw-chess";
import { expect, onTestFinished } from "vitest";
import { localWarning } from "../../web/app/embed/snippets";
import { openTab } from "./support/fixtures";
import { APP_FOLDER } from "./support/host";
import { htmlPage, startSite } from "./support/site.mjs";
import { OUT_OF_BOOK } from "./support/tab";
import { Blog, test, Widget } from "./support/widget";

const HOSTILE_GAME = '[White "A </jackdaw-board><i>&amp;"]\n\n1. e4 { </jackdaw-board><i>"x" } e5 *';

async function serve(): Promise<string> {
  const server = spawn(process.execPath, [path.join(APP_FOLDER, "../lib/cli/main.js"), "serve"], {
    env: { PORT: "0" },
  });
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, "data");
  return /http\S+/.exec(String(line))![0];
}

test("both snippets from `jackdaw serve` work on another site, and a game's text stays text", async ({
  browser,
}) => {
  const [app, site, page] = await Promise.all([serve(), startSite(), browser.newPage()]);
  onTestFinished(() => page.close().then(site.stop));
  await page.goto(`${app}#/embed?game=${await packGame(HOSTILE_GAME)}`);
  await page.getByRole("radio", { name: "The last move" }).check();
  await page.getByRole("radio", { name: "Black" }).check();
  await new Widget(page.locator("jackdaw-board")).expectSquare("e5, black pawn");
  await page.locator("p", { hasText: "points at 127.0.0.1" }).waitFor();
  await new Blog(page, site).expectAccessible();

  const snippets = await page
    .locator("textarea[readonly]")
    .evaluateAll((all) => all.map((one) => (one as HTMLTextAreaElement).value));
  expect(snippets).toEqual(Array(2).fill(expect.stringMatching(/^<!-- This code points at 127\.0\.0\.1/)));
  await page.setViewportSize({ width: 800, height: 1200 });
  await page.goto(site.put("post.html", htmlPage(snippets.join(""))));
  for (const place of [page, page.frameLocator("iframe")]) {
    const board = new Widget(place.locator("jackdaw-board"));
    await board.expectSquare("e5, black pawn");
    await board.expectText(".player", "A </jackdaw-board><i>&amp;");
    await board.expectText(".jd-comment", '</jackdaw-board><i>"x"');
    expect(await board.run((element) => element.orientation)).toBe("black");
    expect(await place.locator("i").count()).toBe(0);
  }
});

test("on a static host the preview plays, on the engine that the app has cached", async ({
  newPhone,
  host,
}) => {
  // The rules and two searches, for chess and for Arcane. The widget adds no copies.
  const modules = readdirSync(path.join(APP_FOLDER, "assets")).filter((file) => file.endsWith(".wasm"));
  expect(modules).toHaveLength(6);
  const tab = await openTab(await newPhone({ serviceWorkers: "allow" }), host.url);
  await tab.goto(`embed?fen=${encodeURIComponent(OUT_OF_BOOK)}`);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.withhold(/\.(wasm|nnue)$|worker/);
  await tab.page.reload();
  await tab.page.getByRole("radio", { name: "Play" }).check();
  const board = new Widget(tab.page.locator("jackdaw-board"));
  await board.move("e2e4");
  await board.expectText("[data-node]", /^1\. e4 \| \w+/);
});

test("a damaged link says so", async ({ tab }) => {
  await tab.goto("embed?game=1abc");
  await tab.expectAlert(/game in this link cannot be read/);
});

test("only an address that readers cannot reach gets a warning", () => {
  const hosts = ["localhost:8080", "[::1]", "192.168.1.5", "172.32.0.1", "localhost.example", "10.example"];
  expect(hosts.filter((name) => localWarning(`http://${name}/`))).toEqual(hosts.slice(0, 3));
});
