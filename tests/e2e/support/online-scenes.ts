import { alternate, confirm, invitationOf } from "./online";
import type { Server } from "./online";
import type { Tab } from "./tab";

type Look = (name: string, playing?: boolean) => Promise<void>;

/** Takes `tab` through each screen of online play, and calls `look` at each. */
export async function tourOnlineScenes(tab: Tab, friend: Tab, server: Server, look: Look): Promise<void> {
  await tab.goto("");
  await tab.button("Play online").tap();
  await tab.button("Create invitation").waitFor();
  await look("new game");
  await tab.button("Create invitation").tap();
  await tab.page.locator(".online-qr path[d]").waitFor();
  await look("invitation");

  await friend.goto("online/new?minutes=30&color=white");
  await tab.page.goto(await invitationOf(friend));
  await tab.button("Join").waitFor();
  await look("invited");
  await tab.button("Join").tap();
  await alternate(friend, tab, "e2e4 d7d5 e4d5");
  await tab.button("Home").tap();
  await tab.page.getByRole("link", { name: /Your move/ }).waitFor();
  await look("home");
  await tab.page.getByRole("link", { name: /Your move/ }).tap();
  await tab.expectPlies(3);
  await look("playing", true);

  await tab.button("Share this game").tap();
  await look("sharing");
  await tab.button("Play from another browser").tap();
  await look("private link");
  await tab.button("Close").last().tap();
  await tab.button("Close").tap();

  await confirm(friend, "Draw", "Offer draw");
  await tab.button("Accept").waitFor();
  await look("draw offered", true);
  await server.kill();
  await tab.move("d8d5");
  await tab.expectStatus("You are offline");
  await look("offline", true);
  await server.restart();

  await friend.expectPlies(4);
  await confirm(friend, "Resign");
  await friend.button("Rematch").tap();
  await tab.expectEnding(/offers a rematch/);
  await look("rematch offered", true);
}
