import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { createChess } from "jackdaw-chess";
import { expect, onTestFinished } from "vitest";
import { openTab, PLAIN_HTTP_NAME, test } from "./support/fixtures";
import { APP_FOLDER } from "./support/host";
import { gameFrom, OUT_OF_BOOK } from "./support/tab";

/** The app as a later release would be: its engine under other names, and a mark on its page. */
async function nextRelease(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "jackdaw-release-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(APP_FOLDER, folder, { recursive: true });
  await rename(path.join(folder, "assets"), path.join(folder, "assets-next"));
  const edit = async (name: string, change: (source: string) => string) =>
    writeFile(path.join(folder, name), change(await readFile(path.join(folder, name), "utf8")));
  const moveAssets = (source: string) => source.replaceAll("assets/", "assets-next/");
  await edit("index.html", (html) => moveAssets(html).replace("<html", '<html data-release="next"'));
  await edit("sw.js", (script) => moveAssets(script).replaceAll('"revision":"', '"revision":"next'));
  return folder;
}

test("after one visit, plays a whole game to checkmate offline, on threads, with a reload midway", async ({
  newPhone,
  host,
}) => {
  const phone = await newPhone({ serviceWorkers: "allow" });
  const visit = await openTab(phone, host.url);
  await visit.goto("");
  await visit.controlled();
  expect(await visit.page.evaluate(() => crossOriginIsolated)).toBe(false);
  await visit.page.close();
  host.stop();

  const tab = await openTab(phone, host.url);
  const workers: string[] = [];
  tab.page.on("worker", (worker) => workers.push(worker.url()));
  await tab.goto("");
  expect(await tab.page.evaluate(() => crossOriginIsolated)).toBe(true);
  await tab.button("Play the computer").tap();
  await tab.page.getByRole("radio", { name: "1", exact: true }).tap();
  await tab.button("Start game").tap();
  await tab.ready();

  // The library, in Node.js, chooses the user's moves.
  const chess = await createChess();
  onTestFinished(() => chess.dispose());
  while (!chess.getOutcome()) {
    const move = chess.move((await chess.getComputerMove({ depth: 8, book: false }))!.uci)!;
    await tab.tap(move.from, move.to);
    if (move.promotion)
      await tab.button(`white ${{ q: "queen", r: "rook", b: "bishop", n: "knight" }[move.promotion]}`).tap();
    if (chess.getOutcome()) break;
    if (chess.getPly() === 3) {
      await tab.expectStored(`2. ${move.san}`);
      await tab.reload();
    }
    await tab.expectPlies(chess.getPly() + 1);
    expect(chess.move((await tab.moves()).at(-1)!)).not.toBeNull();
  }
  await tab.expectEnding(/You won\s+Checkmate/);

  await tab.goto("about");
  const cores = await tab.page.evaluate(() => navigator.hardwareConcurrency);
  await tab.expectText(tab.page.getByRole("main"), cores > 2 ? /SIMD on \d+ threads/ : /SIMD on 1 thread/);
  expect(workers.join()).toContain("search-threads");
});

test("the first page finds the engine offline too, with no reload", async ({ newPhone, host }) => {
  const tab = await openTab(await newPhone({ serviceWorkers: "allow" }), host.url);
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
  await tab.controlled();
  host.stop();
  await tab.move("e2e4");
  await tab.expectPlies(2);
});

test("an update waits for the user, and the old page can still load its engine", async ({
  newPhone,
  host,
}) => {
  const phone = await newPhone({ serviceWorkers: "allow" });
  const tab = await openTab(phone, host.url);
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
  await tab.controlled();
  await tab.reload();
  let loads = 0;
  tab.page.on("load", () => loads++);

  host.deploy(await nextRelease());
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  const other = await openTab(phone, host.url);
  await other.goto("");
  await other.button("Update").click();
  await other.page.getByText("Close Jackdaw’s other tabs").waitFor();
  await other.page.close();

  await tab.move("e2e4");
  await tab.expectPlies(2);
  const moves = (await tab.moves()).join(" ");
  expect(loads).toBe(0);
  expect(await tab.button("Update").count()).toBe(0);

  await tab.button("Home").click();
  await Promise.all([tab.page.waitForEvent("load"), tab.button("Update").click()]);
  expect(await tab.page.locator("html").getAttribute("data-release")).toBe("next");
  await tab.play("play");
  await tab.expectMoves(moves);
});

test("is installable, with maskable icons", async ({ newPhone, host }) => {
  const tab = await openTab(await newPhone({ serviceWorkers: "allow" }), host.url);
  await tab.goto("");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  const manifest = JSON.parse(data!) as { icons: { src: string; purpose?: string }[] };
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Jackdaw", display: "standalone", start_url: "./", scope: "./" });
  expect(manifest.icons.filter((icon) => icon.purpose === "maskable")).toHaveLength(2);
  for (const { src } of manifest.icons) expect((await fetch(host.url + src)).ok).toBe(true);

  await tab.page.evaluate(() => {
    const prompt = async () => void (document.title = "prompted");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await tab.button("Install").click();
  expect(await tab.page.title()).toBe("prompted");
});

test("shows an iPhone the steps to install", async ({ newPhone, host }) => {
  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1";
  const tab = await openTab(await newPhone({ userAgent }), host.url);
  await tab.goto("");
  await tab.expectText(tab.page.getByRole("main"), /Share.*Add to Home Screen/);
});

test("on plain HTTP it plays, and says why it cannot install", async ({ newPhone, host }) => {
  const tab = await openTab(
    await newPhone({ serviceWorkers: "allow" }),
    host.url.replace("127.0.0.1", PLAIN_HTTP_NAME),
  );
  await tab.goto("");
  await tab.expectText(tab.page.getByRole("main"), /Installing needs HTTPS/);
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2"));
  await tab.move("e2e4");
  await tab.expectPlies(2);
  await tab.button("Copy or paste a FEN or PGN").click();
  await tab.button("Copy FEN").click();
  await tab.expectAlert(/The text is selected/);
});

test("plays in a browser that isolates the page but lacks shared memory and the storage manager", async ({
  newPhone,
  host,
}) => {
  const tab = await openTab(await newPhone(), host.url);
  await tab.page.addInitScript(() => {
    Object.defineProperty(window, "crossOriginIsolated", { value: true });
    Reflect.deleteProperty(Navigator.prototype, "storage");
  });
  await tab.play(gameFrom(OUT_OF_BOOK, "level=2&color=black"));
  await tab.expectPlies(1);
});

test("keeps to its download budgets", async ({ tab }) => {
  const gzippedKb = async (names: string[]) => {
    const files = await Promise.all(names.map((name) => readFile(path.join(APP_FOLDER, name))));
    return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  };
  const fetched = new Set<string>();
  tab.page.on("request", (request) =>
    fetched.add(new URL(request.url()).pathname.split("/folder/")[1] || "index.html"),
  );
  await tab.play("play?level=3&color=white");
  expect(await gzippedKb([...fetched])).toBeLessThan(250);
  const everything = await readdir(APP_FOLDER, { recursive: true });
  expect(await gzippedKb(everything.filter((name) => name !== "assets"))).toBeLessThan(1200);
});
