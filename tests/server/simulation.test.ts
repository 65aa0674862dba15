// The app's own client against the server's own logic. SIMULATED_GAMES=2000 runs more seeds.
import { createArcane } from "jackdaw-chess";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { Connection } from "../../web/app/online/client/connection.ts";
import { systemClock } from "../../web/app/online/client/ports.ts";
import { Replica } from "../../web/app/online/client/replica.ts";
import { actionsOf, isTemporary } from "../../web/protocol/index.ts";
import { loadGame } from "../../web/server/hall/ledger.ts";
import { seeded } from "../bindings/random-games.mjs";
import { newId, newToken } from "./support/client.mjs";
import { rulesOf } from "./support/crowd.mjs";
import { World } from "./support/world.ts";

const SEEDS = Array.from({ length: Number(process.env.SIMULATED_GAMES ?? 24) }, (_, index) => index + 1);
const STEPS = 200;
const CALM_MS = 25_000;

// What the server leaves to chance follows the seed too.
vi.mock("node:crypto", async (original) => ({
  ...(await original()),
  randomInt: (bound: number) => Math.floor(Math.random() * bound),
}));

// Loading the rules takes real time, which must not pass in the middle of a run.
beforeAll(() => Promise.all([rulesOf({ variant: "standard" }), createArcane()]));
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function note() {
  let text;
  return {
    read: () => text && JSON.parse(text),
    write: (value) => (text = JSON.stringify(value)),
    clear: () => (text = undefined),
  };
}

/** A browser with the game open. */
class Browser {
  readonly storage = { seat: note(), log: note() };
  replica;

  constructor(
    readonly world: World,
    readonly game: string,
    token?: string,
  ) {
    this.reload(token);
  }

  reload(token?: string) {
    this.replica?.close();
    const connection = new Connection(this.world.dial, systemClock);
    this.replica = new Replica(this.game, connection, this.storage, { onChange() {} }, token);
  }

  /** Does something that the screen would allow, which the server may know better than. */
  async fiddle(late: boolean) {
    const { below } = this.world;
    const { state, seat, actions, pending } = this.replica.view;
    const pick = (choices) => choices[below(choices.length)];
    if (this.world.chance(2)) return this.reload();
    if (!state || pending.length > 2) return;
    if (!seat) return state.freeSeat && pending.length === 0 && this.replica.act({ type: "join" });
    if (state.phase === "waiting") return;
    if (state.phase !== "playing") return below(20) || this.replica.act({ type: "offer", offer: "rematch" });

    const roll = below(100);
    if (roll < 3)
      return this.replica.act({ type: "offer", offer: late ? pick(["draw", "takeback"]) : "takeback" });
    if (roll < 5 && late)
      return this.replica.act(
        pick([{ type: "resign" }, { type: "abort" }, { type: "claim", result: "win" }]),
      );
    const offer = Object.keys(state.offers).find((kind) => state.offers[kind]);
    if (roll < 30 && offer) return this.replica.act({ type: pick(["accept", "accept", "decline"]), offer });

    const rules = await rulesOf(state.start);
    const legal =
      actions.every((action) => rules.play(action)) && rules.getTurn() === seat ? rules.getActions() : [];
    rules.dispose();
    if (legal.length > 0) this.replica.play(pick(legal));
  }
}

async function create(world: World, token: string, seed: number) {
  const variant = ["standard", "chess960", "arcane"][seed % 3];
  const control = [null, { initialMs: 30_000, incrementMs: 1000 }, { initialMs: 600_000, incrementMs: 0 }][
    (seed >> 2) % 3
  ];
  const connection = new Connection(world.dial, systemClock);
  const hangUp = connection.listen({});
  let answer;
  connection.ask(
    { type: "create", id: newId(), token, variant, control, color: "random" },
    (got) => (answer = got),
  );
  while (!answer) await vi.advanceTimersByTimeAsync(500);
  hangUp();
  return answer.game;
}

const seen = { events: new Set(), refusals: new Set() };

test.each(SEEDS)("both players, an onlooker and the store end in agreement: seed %i", async (seed) => {
  vi.useFakeTimers({ now: Date.UTC(2030, 0) });
  const below = seeded(seed * 7919);
  vi.spyOn(Math, "random").mockImplementation(() => below(2 ** 30) / 2 ** 30);
  const world = new World(below);
  void Promise.all([world.startProcess(), world.startProcess()]);

  const token = newToken();
  const game = await create(world, token, seed);
  // The host plays from two devices, and two guests race for the other seat.
  const browsers = [token, token, undefined, undefined].map((held) => new Browser(world, game, held));
  for (let step = 0; step < STEPS; step++) {
    for (const browser of browsers) if (below(3) > 0) await browser.fiddle(step > STEPS * 0.75);
    if (world.chance(2)) world.crash();
    await vi.advanceTimersByTimeAsync(below(1200));
  }
  world.stormy = false;
  await vi.advanceTimersByTimeAsync(CALM_MS);
  // A flag or a draft can fall due at any moment, so the news of the last event gets time to arrive.
  let stored = await loadGame(world.store, game);
  for (; Date.now() - stored.updatedAt < 500; stored = await loadGame(world.store, game))
    await vi.advanceTimersByTimeAsync(500);

  const events = stored.entries.map(({ event }) => event);
  const views = browsers.map(({ replica }) => replica.view);
  for (const view of views) {
    expect(view).toMatchObject({ link: "online", pending: [], failure: null });
    expect([view.events, view.actions, view.state]).toEqual([events, actionsOf(events), stored.state()]);
    expect(view.presence).toMatchObject({ white: { here: true }, black: { here: true } });
  }
  expect(
    views
      .slice(1)
      .map(({ seat }) => String(seat))
      .sort(),
  ).toEqual(["black", "null", "white"]);

  const rules = await rulesOf(stored.created.start);
  for (const action of actionsOf(events)) expect(rules.play(action)).toBeTruthy();
  expect(rules.getPosition()).toBe(stored.state().position);

  const requests = events.flatMap(({ request }) => request ?? []);
  expect(new Set(requests).size).toBe(requests.length);
  for (const message of world.said) {
    for (const event of message.events ?? []) expect(event).toEqual(events[event.seq - 1]);
    if (message.type === "refused") seen.refusals.add(message.code);
    const command = world.asked.get(message.id)?.command;
    if (!command || command.type === "join") continue;
    // What was acknowledged is stored, and a move that was refused for good is not.
    if (message.type === "done") expect(events[message.seq - 1].request).toBe(message.id);
    else if (command.type === "play" && !isTemporary(message.code))
      expect(requests).not.toContain(message.id);
  }
  for (const { type } of events) seen.events.add(type);
});

test("the seeds reach the cases that matter", () => {
  expect([...seen.events]).toEqual(
    expect.arrayContaining(["took-back", "declined", "resigned", "flagged", "outage", "rematched"]),
  );
  expect([...seen.refusals]).toEqual(
    expect.arrayContaining(["stale", "unavailable", "seats-taken", "game-over"]),
  );
});
