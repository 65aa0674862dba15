import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

/** How long to wait for what must happen. It is generous because nothing here tests speed. */
export const PATIENCE = { timeout: 30_000, interval: 25 };

/** The standard start without White's a-pawn or castling: no book has it, so the computer must search. */
export const OUT_OF_BOOK = "rnbqkbnr/pppppppp/8/8/8/8/1PPPPPPP/RNBQKBNR w - - 0 1";

export const gameFrom = (fen: string, rest = "opponent=human") =>
  `play?${rest}&fen=${encodeURIComponent(fen)}`;

/** A page, driven as a user drives it. */
export class Tab {
  constructor(
    readonly page: Page,
    private readonly url: string,
  ) {}

  async goto(route: string): Promise<void> {
    await this.page.goto(`${this.url}#/${route}`);
  }

  /** Opens a game and waits until it is under way. */
  async play(route: string): Promise<void> {
    await this.goto(route);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.page.locator('button:enabled:text-matches("^(Resign|Rematch)$")').waitFor();
  }

  /** Waits until the service worker has cached the app and taken the page over. */
  async controlled(): Promise<void> {
    await expect
      .poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state), PATIENCE)
      .toBe("activated");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  square(name: string): Locator {
    return this.page.locator(`[data-square="${name}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async centre(square: string): Promise<[number, number]> {
    const box = (await this.square(square).boundingBox())!;
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async tap(...squares: string[]): Promise<void> {
    for (const square of squares) await this.page.touchscreen.tap(...(await this.centre(square)));
  }

  /** Taps out moves such as "e2e4 e7e5". */
  async move(moves: string): Promise<void> {
    await this.tap(...(moves.match(/[a-h][1-8]/g) ?? []));
  }

  async drag(from: string, to: string): Promise<void> {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 3 });
    await this.page.mouse.up();
  }

  moves(): Promise<string[]> {
    return this.page.locator(".jd-move").allTextContents();
  }

  async expectMoves(moves: string): Promise<void> {
    await expect.poll(async () => (await this.moves()).join(" "), PATIENCE).toBe(moves);
  }

  async expectPlies(plies: number): Promise<void> {
    await expect.poll(() => this.moves(), PATIENCE).toHaveLength(plies);
  }

  /** Each label is a square's whole name, such as "e4, white pawn". */
  async expectSquares(...labels: string[]): Promise<void> {
    for (const label of labels) {
      await expect
        .poll(() => this.square(label.slice(0, 2)).getAttribute("aria-label"), PATIENCE)
        .toBe(label);
    }
  }

  async expectText(locator: Locator, text: string | RegExp): Promise<void> {
    await expect.poll(async () => (await locator.allInnerTexts()).join("\n"), PATIENCE).toMatch(text);
  }

  expectStatus(text: string): Promise<void> {
    return this.expectText(this.page.getByRole("heading", { level: 1 }), text);
  }

  expectAlert(text: RegExp): Promise<void> {
    return this.expectText(this.page.getByRole("alert"), text);
  }

  expectEnding(text: RegExp): Promise<void> {
    return this.expectText(this.page.getByRole("region", { name: "Game over" }), text);
  }

  async paste(source: string): Promise<void> {
    await this.button("Copy or paste a FEN or PGN").click();
    await this.page.getByLabel("Paste a FEN or PGN", { exact: true }).fill(source);
    await this.button("Load").click();
  }

  async toggleSetting(name: string): Promise<void> {
    await this.button("Settings").click();
    await this.page.getByRole("switch", { name }).click();
    await this.button("Back").click();
    await this.ready();
  }

  /** A headless page is never hidden, so this stands in for the browser. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** The records in IndexedDB, after writing `replacement` if there is one. */
  storedGames(replacement?: object): Promise<{ pgn: string; [field: string]: unknown }[]> {
    return this.page.evaluate(async (record) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await result(indexedDB.open("jackdaw"));
      const store = db.transaction("games", "readwrite").objectStore("games");
      if (record) store.put(record);
      const games = await result(store.getAll());
      db.close();
      return games;
    }, replacement);
  }

  async expectStored(movetext: string): Promise<void> {
    await expect
      .poll(async () => (await this.storedGames()).map(({ pgn }) => pgn).join(), PATIENCE)
      .toContain(movetext);
  }
}
