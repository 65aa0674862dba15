import type { Tab } from "./tab";

const OPERA_GAME = `1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8`;

/** Walks through every screen and dialog, and stops at each. `playing` marks those that must not scroll. */
export async function tourScenes(tab: Tab, visit: (name: string, playing?: boolean) => Promise<void>) {
  const { page } = tab;
  const inDialog = async (opener: string, name: string) => {
    await tab.button(opener).first().click();
    await visit(name);
    await page.keyboard.press("Escape");
  };

  await tab.goto("");
  await tab.button("Play the computer").waitFor();
  await visit("home-empty");
  await tab.button("Play the computer").click();
  await visit("new-game");
  for (const name of ["Depth", "Custom", "From FEN"]) await page.getByRole("radio", { name }).check();
  await page.getByRole("switch", { name: "Different time" }).check();
  await page.getByRole("textbox", { name: "FEN" }).fill("8/8/8/8/8/8/8/8 w - - 0 1");
  await tab.button("Start game").click();
  await tab.expectAlert(/FEN/);
  await visit("new-game-custom");
  await page.keyboard.press("Escape");

  await tab.play("play?level=6&color=white&minutes=10&increment=5");
  await visit("play-start", true);
  await tab.paste(OPERA_GAME);
  await tab.expectPlies(32);
  await tab.tap("d1");
  await visit("play", true);
  await inDialog("Copy or paste a FEN or PGN", "transfer");
  await inDialog("Resign", "resign");
  await tab.tap("d8");
  await tab.expectEnding(/Checkmate/);
  await visit("ending", true);

  await tab.play("play?opponent=human&minutes=5&fen=8/2P3k1/8/8/8/8/5p2/1K6 w - - 0 1");
  await tab.move("c7c8");
  await visit("promotion", true);
  await tab.button("white queen").click();
  await tab.button("Pause").click();
  await tab.goto("play?level=99");
  await tab.expectAlert(/level/);
  await tab.ready();
  await visit("paused", true);
  await tab.button("Close").click();

  await tab.button("Home").click();
  await page.getByText("Past games").waitFor();
  await visit("home");
  await inDialog("Copy game", "copy");
  await tab.button("Settings").click();
  await page.getByText("Opening book").waitFor();
  await visit("settings");
  await page.getByRole("link", { name: "About" }).click();
  await page.getByText("hash table").waitFor();
  await visit("about");
}
