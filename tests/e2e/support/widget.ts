import { readFileSync } from "node:fs";
import axe from "axe-core";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { JackdawBoardElement } from "../../../web/widget/types";
import { test as base } from "./fixtures";
import { htmlPage, startSite } from "./site.mjs";
import { PATIENCE } from "./tab";

type Site = Awaited<ReturnType<typeof startSite>>;

/** The code blocks of a page of the docs, pointed at the test's own copy of the widget. */
export function examples(doc: string, language: string, widgetOrigin = ""): string[] {
  const markdown = readFileSync(new URL(`../../../docs/${doc}`, import.meta.url), "utf8");
  const blocks = markdown.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"));
  return Array.from(blocks, ([, code = ""]) => code.replaceAll("https://chess.example", widgetOrigin));
}

/** One board, driven as a reader drives it. */
export class Widget {
  constructor(readonly element: Locator) {}

  square = (name: string) => this.element.locator(`[data-square="${name}"]`);
  button = (name: string) => this.element.getByRole("button", { name, exact: true });

  /** Clicks out moves such as "e2e4 e7e5". */
  async move(moves: string): Promise<void> {
    for (const square of moves.match(/[a-h][1-8]/g) ?? []) await this.square(square).click();
  }

  run<Result>(action: (board: JackdawBoardElement) => Result | Promise<Result>): Promise<Result> {
    return this.element.evaluate<Result, undefined, JackdawBoardElement>(action, undefined);
  }

  /** Such as "e4, white pawn". */
  async expectSquare(label: string): Promise<void> {
    await expect.poll(() => this.square(label.slice(0, 2)).getAttribute("aria-label"), PATIENCE).toBe(label);
  }

  async expectText(selector: string, text: string | RegExp): Promise<void> {
    const shown = async () => (await this.element.locator(selector).allTextContents()).join(" | ");
    await expect.poll(shown, PATIENCE).toMatch(text);
  }
}

export class Blog {
  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {}

  /** Opens a page with this body. By default it is under the policy that the docs give. */
  async open(body: string, headers?: Record<string, string>): Promise<Widget> {
    const [header = ""] = examples("hosting.md", "http", this.site.widgetOrigin);
    const policy = header.replace("Content-Security-Policy:", "").trim();
    const page = htmlPage(this.site.script + body);
    await this.page.goto(this.site.put("post.html", page, headers ?? { "Content-Security-Policy": policy }));
    return this.board(0);
  }

  board(index: number): Widget {
    return new Widget(this.page.locator("jackdaw-board").nth(index));
  }

  /** The details of the events of that type so far. */
  events(type: string): Promise<Record<string, unknown>[]> {
    return this.page.evaluate((name) => Reflect.get(window, "heard")[name] ?? [], type);
  }

  async expectEvents(type: string, details: object[]): Promise<void> {
    await expect.poll(() => this.events(type), PATIENCE).toMatchObject(details);
  }

  async expectAccessible(): Promise<void> {
    await this.page.evaluate(axe.source);
    const serious = await this.page.evaluate(async () => {
      const { violations } = await (Reflect.get(window, "axe") as typeof axe).run({ preload: false });
      return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`);
    });
    expect(serious).toEqual([]);
  }
}

function recordEvents(): void {
  const heard: Record<string, unknown[]> = {};
  Reflect.set(window, "heard", heard);
  for (const type of ["ready", "move", "step", "gameend", "solved", "error"]) {
    const record = (event: Event) => event instanceof CustomEvent && (heard[type] ??= []).push(event.detail);
    document.addEventListener(type, record, { capture: true });
  }
}

const WINDOW: BrowserContextOptions = { viewport: { width: 800, height: 700 }, reducedMotion: "reduce" };

/** Every test also fails on an uncaught error, a breach of the CSP, or a request to a third origin. */
export const test = base.extend<{ blog: Blog }>({
  blog: async ({ browser }, use) => {
    const site = await startSite();
    const context = await browser.newContext(WINDOW);
    const faults: string[] = [];
    const isOwn = (url: string) => [site.pageOrigin, site.widgetOrigin].includes(new URL(url).origin);
    context.setDefaultTimeout(PATIENCE.timeout);
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    context.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && faults.push(line.text()),
    );
    await context.addInitScript(recordEvents);
    await use(new Blog(await context.newPage(), site));
    await context.close();
    site.stop();
    expect(faults).toEqual([]);
  },
});
