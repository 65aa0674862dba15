import "fake-indexeddb/auto";
import { createArcane } from "jackdaw-chess";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { importArcane } from "../../web/app/arcane/import";
import { ArcaneSession } from "../../web/app/arcane/local/session";
import { useArcane } from "../../web/app/arcane/local/store";
import { newArcaneRecord } from "../../web/app/arcane/record";
import { timeControl } from "../../web/app/game/setup";
import type { GameRecord } from "../../web/app/storage/record";
import { discardGame, flushSaves } from "../../web/app/storage/saver";

const notes = vi.hoisted(() => {
  const items = new Map<string, string>();
  const localStorage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  };
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("localStorage", localStorage);
  vi.stubGlobal("addEventListener", () => undefined);
  vi.stubGlobal("isSecureContext", false);
  vi.stubGlobal("navigator", {});
  return items;
});
vi.mock("../../web/app/platform/feedback", () => ({ cue: () => undefined }));

describe("a timed draft", () => {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
    notes.clear();
  });
  afterEach(() => vi.useRealTimers());

  async function open(record: GameRecord) {
    const session = await ArcaneSession.create(record);
    expect(session.load(record)).toBe(true);
    return session;
  }

  async function reachDraft() {
    const each = timeControl(5, 0);
    const control = { white: each, black: each };
    const start = { kind: "arcane", deal: 7 } as const;
    const session = await open(await newArcaneRecord({ opponent: { kind: "human" }, control, start }));
    for (const move of "d2d4 g7g5 h2h3 d7d6 d4d5 b8c6 a2a4".split(" ")) session.act(move);
    return session;
  }

  const secondsLeft = () => (useArcane.getState().draftDeadline! - Date.now()) / 1000;

  test("keeps its window through a reload, and the next draft has a whole one", async () => {
    const { record } = await reachDraft();
    vi.advanceTimersByTime(15_000);
    // The page goes without a word.
    vi.clearAllTimers();
    const session = await open(record);
    expect(secondsLeft()).toBe(5);
    vi.advanceTimersByTime(5000);
    expect(useArcane.getState().view?.now.lastAction?.kind).toBe("draft");
    session.act("a7a6");
    expect(secondsLeft()).toBe(20);
    session.close();
  });

  test("pauses when its players leave, and leaves no note once the game is deleted", async () => {
    const left = await reachDraft();
    vi.advanceTimersByTime(8000);
    left.leave();
    expect(left.record.paused).toBe(true);
    vi.advanceTimersByTime(60_000);
    const session = await open(left.record);
    session.setPaused(false);
    expect(secondsLeft()).toBe(12);
    session.close();
    await flushSaves();
    await discardGame(session.record.id);
    expect([...notes.keys()]).toEqual([]);
  });
});

describe("an import", () => {
  const take = (text: string, signal = new AbortController().signal) =>
    importArcane([new Blob([text])], signal);

  async function gameText(deal: number) {
    const game = await createArcane({ deal });
    game.setTag("Event", "Round 1 [rapid]");
    game.play("e2e4");
    const text = game.getGame();
    game.dispose();
    return text;
  }

  test("finds the same games however the files were joined", async () => {
    const games = await Promise.all([1, 2].map(gameText));
    const { ids } = await take(games.join("\n"));
    expect(new Set(ids).size).toBe(2);
    for (const text of [
      games.join(""),
      games.map((game) => `\ufeff${game}`.replaceAll("\n", "\r\n")).join(""),
      games.join("").replaceAll("\n", "\r"),
      games.join("").replaceAll("\n", " \n\n "),
      games.join("").replace("1. ", "\n".repeat(2 ** 20)),
    ])
      expect(await take(text)).toEqual({ ids, added: 0 });
  });

  test("can be cancelled while it reads, and then stores nothing", async () => {
    const text = (await gameText(3)).repeat(2000);
    await expect(take(text, AbortSignal.timeout(0))).rejects.toThrow(DOMException);
    expect(await take(await gameText(3))).toMatchObject({ added: 1 });
  });
});
