import type { Tab } from "./tab";

/** White hangs the queen on move 5. */
export const AMATEUR_GAME = `[Event "Club night"]
[White "Anna Løvik"]
[Black "Ben"]
[Date "2024.03.09"]
[Result "0-1"]

1. e4 e5 2. Qh5 {Too early.} (2. Nf3 Nc6 (2... d6 3. d4) 3. Bb5) 2... Nc6 3. Bc4 g6 4. Qf3 Nf6 5. Qxf6 Qxf6 6. Nc3 Bc5
7. Nd5 Qd6 8. Nf3 a6 0-1`;

export const SECOND_GAME = `[White "Ben"]\n[Black "Carla"]\n[Date "2023.11.02"]\n[Result "1/2-1/2"]\n\n1. e4 c5 2. Nf3 d6 1/2-1/2`;
export const BROKEN_GAME = `[White "Dev"]\n[Black "Eli"]\n\n1. d4 d5 2. Ke3 *`;

export async function importText(tab: Tab, source: string): Promise<void> {
  await tab.goto("import");
  await tab.page.getByLabel("A FEN, a PGN").fill(source);
  await tab.button("Open").click();
}

export async function reviewGame(tab: Tab): Promise<void> {
  await tab.button("Review").click();
  await tab.button("Review this game").click();
  await tab.page.getByRole("table", { name: "Summary" }).waitFor();
}

export async function chooseFromMenu(tab: Tab, name: string): Promise<void> {
  await tab.button("More").click();
  await tab.button(name).click();
}

/** Walks through the screens for study and their dialogs, and stops at each. */
export async function tourStudyScenes(tab: Tab, visit: (name: string) => Promise<void>) {
  const { page } = tab;
  const leaveDialog = async (name: string) => {
    await visit(name);
    await page.keyboard.press("Escape");
  };

  await importText(tab, [AMATEUR_GAME, SECOND_GAME, BROKEN_GAME].join("\n\n"));
  await page.getByText("Import finished").waitFor();
  await visit("import");
  await page.getByRole("link", { name: "Open the library" }).click();
  await tab.button("Result and date").click();
  await visit("library");

  await page.getByRole("link", { name: "Anna" }).click();
  await tab.button("5. Qxf6 is a blunder").click();
  await visit("review");
  await tab.button("Moves").click();
  await page.locator(".jd-line b").first().waitFor();
  await visit("analysis");
  await tab.button("Engine settings").click();
  await page.getByText("Hash table").waitFor();
  await leaveDialog("engine");
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await tab.button("More").click();
  await leaveDialog("menu");
  await chooseFromMenu(tab, "Export and share");
  await page.locator('button:enabled:text("PGN file")').waitFor();
  await leaveDialog("export");
  await chooseFromMenu(tab, "Game details");
  await leaveDialog("details");
  await tab.button("Notes").click();
  await visit("notes");
  await tab.button("Opening").click();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("button", { name: /^c5/ }).waitFor();
  await visit("book");

  await tab.button("Review").click();
  await page.getByRole("link", { name: "Retry as White" }).click();
  await page.getByText("Find a better move").waitFor();
  await visit("retry");
  await tab.button("Solution").click();
  await visit("solution");

  await tab.goto("editor");
  await tab.button("Place a white king").click();
  await tab.tap("e4");
  await visit("editor");
}
