import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { discovery } from "../../web/app/online/discovery-plugin";
import { startServer } from "../server/support/process.mjs";
import { mockSites, openTab, test } from "./support/fixtures";
import { APP_FOLDER } from "./support/host";
import { alternate, startGame } from "./support/online";
import { PATIENCE } from "./support/tab";

/** The built app, changed as `JACKDAW_SERVER` changes it. */
async function buildFor(server: string): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "jackdaw-static-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(APP_FOLDER, folder, { recursive: true });
  const { transformIndexHtml, generateBundle } = discovery(server);
  const page = path.join(folder, "index.html");
  await writeFile(page, transformIndexHtml(await readFile(page, "utf8")));
  const emitted = [];
  generateBundle.call({ emitFile: (file) => emitted.push(file) });
  for (const { fileName, source } of emitted) await writeFile(path.join(folder, fileName), source);
  return folder;
}

test("a static host with no server hides online play, and fails no request", async ({ newPhone, host }) => {
  const tab = await openTab(await newPhone({ serviceWorkers: "allow" }), host.url);
  const faults: string[] = [];
  tab.page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  tab.page.on("requestfailed", (request) => faults.push(request.url()));
  tab.page.on("websocket", (socket) => faults.push(socket.url()));

  await tab.goto("online/new?minutes=5");
  await tab.expectAlert(/no online play/);
  await tab.page.getByRole("link", { name: "Home" }).tap();
  await tab.button("Two players").waitFor();
  expect(await tab.page.getByRole("main").innerText()).not.toMatch(/online/i);

  await tab.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  host.stop();
  await Promise.all([tab.page.waitForResponse(/online\.json/), tab.page.reload()]);
  await tab.button("Two players").waitFor();
  expect(faults).toEqual([]);
});

test("a static host plays through the server that its build names, and outlasts a long outage", async ({
  newPhone,
  host,
}) => {
  const server = await startServer({ ALLOWED_ORIGINS: new URL(host.url).origin });
  onTestFinished(() => server.stop());
  host.deploy(await buildFor(server.url));
  const visit = async () => {
    const phone = await newPhone();
    await mockSites(phone, new RegExp(`^${server.url}`), (route) => route.continue());
    return openTab(phone, host.url);
  };
  const [white, black] = [await visit(), await visit()];
  expect(await startGame(white, black)).toContain(host.url);
  await alternate(white, black, "e2e4 e7e5");

  // Each wake is an attempt. After several, the page asks over HTTP before it opens a socket.
  await server.kill();
  await white.move("g1f3");
  let asked = false;
  white.page.on("request", (request) => (asked ||= request.url() === `${server.url}online.json`));
  await expect.poll(() => white.setHidden(false).then(() => asked), PATIENCE).toBe(true);
  await server.restart();
  await black.expectMoves("e4 e5 Nf3");
});
