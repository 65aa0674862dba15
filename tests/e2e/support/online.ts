import type { Browser, BrowserContextOptions } from "playwright-core";
import { expect } from "vitest";
import { startServer } from "../../server/support/process.mjs";
import { test as base, launchBrowser, openTab } from "./fixtures";
import { PATIENCE } from "./tab";
import type { Tab } from "./tab";

export type Server = Awaited<ReturnType<typeof startServer>>;

interface Fixtures {
  /** The real game server, which also serves the app. */
  server: Server;
  /** A browser process apart from `browser`. */
  secondBrowser: Browser;
  /** A tab on a phone with empty storage. */
  visit: (options?: BrowserContextOptions, maker?: Browser) => Promise<Tab>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  host: async ({ server }, use) => use({ url: server.url }),
  secondBrowser: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const browser = await launchBrowser();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],
  visit: async ({ newPhone, server }, use) =>
    use(async (options, maker) =>
      openTab(await newPhone({ reducedMotion: "reduce", ...options }, maker), server.url),
    ),
});

export const invitationOf = (tab: Tab) =>
  tab.page.getByLabel("Invitation link", { exact: true }).inputValue();

/** Creates a game in which the host has White, joins it, and returns the invitation. */
export async function startGame(host: Tab, guest: Tab, query = "minutes=30"): Promise<string> {
  await host.goto(`online/new?color=white&${query}`);
  const invitation = await invitationOf(host);
  await guest.page.goto(invitation);
  await guest.button("Join").tap();
  await guest.expectStatus("White to move");
  await host.expectStatus("Your move");
  return invitation;
}

/** Each tab taps out its move once the turn is its own. */
export async function alternate(first: Tab, second: Tab, moves: string): Promise<void> {
  for (const [index, move] of moves.split(" ").entries()) {
    const [mover, other] = index % 2 ? [second, first] : [first, second];
    await mover.expectStatus("Your move");
    const plies = (await mover.moves()).length + 1;
    await mover.move(move);
    await other.expectPlies(plies);
  }
}

export async function confirm(tab: Tab, action: string, answer = action): Promise<void> {
  await tab.button(action).tap();
  await tab.page.getByRole("dialog").getByRole("button", { name: answer, exact: true }).tap();
}

export async function expectStoredGames(tab: Tab, count: number) {
  await expect.poll(() => tab.storedGames(), PATIENCE).toHaveLength(count);
  return tab.storedGames();
}

/** Puts the test between a tab and the server, to hold or change what the server says. Call it before `goto`. */
export async function tapLine(tab: Tab) {
  const line = { cut: false, edit: (message) => message };
  await tab.page.routeWebSocket(/online\/socket/, (page) => {
    // Like a socket after sleep: it never closes, and never carries anything again.
    let dead = line.cut;
    if (dead) return;
    const server = page.connectToServer();
    page.onMessage((message) => (dead ||= line.cut) || server.send(message));
    server.onMessage(
      (message) => (dead ||= line.cut) || page.send(JSON.stringify(line.edit(JSON.parse(message)))),
    );
  });
  return line;
}
