// Damaged requests, by seed, against a server with games under way. FUZZED_MESSAGES=200000 sends more.
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { reply } from "../../web/protocol/index.ts";
import { loadGame } from "../../web/server/hall/ledger.ts";
import { openDatabase } from "../../web/server/store/sqlite-schema.ts";
import { sqliteStore } from "../../web/server/store/sqlite.ts";
import { seeded } from "../bindings/random-games.mjs";
import { newId, sitDown } from "./support/client.mjs";
import { rulesOf } from "./support/crowd.mjs";
import { useHalls } from "./support/halls.ts";

const MESSAGES = Number(process.env.FUZZED_MESSAGES ?? 3000);
const MESSAGES_PER_GAME = 250;
const VARIANTS = ["standard", "chess960", "arcane"];
const control = { initialMs: 600_000, incrementMs: 0 };

/** As JSON text, since some have no other form. */
const ODD_VALUES = [
  ...["null", "true", "0", "-0", "-1", "0.5", "1e999", "9007199254740991", "9007199254740992", "[]", "[[]]"],
  ...["{}", '{"$ne":null}', '{"__proto__":{"type":"ping"}}', '""', '"\\u0000"', '"\\ud800"', '"constructor"'],
  ...['"white"', '"draw"', '"rematch"', '"--"', '"0000"', '"O-O"', '"draft:"', `"${"♞".repeat(128)}"`],
];
const ODD_LETTERS = [...'{}[]":,/-0189aehq\\ é', "\0", ""];

const halls = useHalls({ settings: {} });

function requestsOf({ game, token, state }, action: string) {
  const act = (command) => ({ type: "act", id: newId(), game, token, seen: state.seq, command });
  return [
    ...Array(6).fill(act({ type: "play", action, thoughtMs: 5 })),
    ...["offer", "accept", "decline"].map((type) => act({ type, offer: "takeback" })),
    act({ type: "claim", result: "win" }),
    act({ type: "join" }),
    { type: "create", id: newId(), token, variant: "arcane", control, color: "random" },
    { type: "open", id: newId(), game, after: 1, token },
    { type: "list", id: newId(), games: [game] },
    { type: "close", game },
    { type: "ping", sent: 1 },
  ];
}

function damage(text: string, below: (bound: number) => number): string {
  const pick = (choices) => choices[below(choices.length)];
  const splice = (at, length, piece) => text.slice(0, at) + piece + text.slice(at + length);
  const value = pick([...text.matchAll(/(?<=:)("[^"]*"|\d+)/g)]);
  if (!value || below(4) === 0) return splice(below(text.length + 1), below(3), pick(ODD_LETTERS));
  return below(2)
    ? splice(value.index, value[0].length, pick(ODD_VALUES))
    : splice(value.index + below(value[0].length), below(2), pick(ODD_LETTERS));
}

test("a damaged request breaks no game, and any answer to it fits the protocol", async () => {
  const store = sqliteStore(openDatabase(":memory:"));
  const hall = await halls.start({}, store);
  const complain = vi.spyOn(hall, "complain");
  const below = seeded(7919);
  const answers = new Set();

  for (let round = 0; round * MESSAGES_PER_GAME < MESSAGES; round++) {
    const variant = VARIANTS[round % VARIANTS.length];
    const { game, white, black } = await sitDown(halls.connect(hall), halls.connect(hall), {
      variant,
      control,
    });
    const rules = await rulesOf(white.state.start);
    for (let count = 0; count < MESSAGES_PER_GAME; count++) {
      const { state } = white;
      rules.loadPosition(state.position);
      const actions = rules.getActions();
      const requests = requestsOf(
        { game, state, token: (state.turn === "white" ? white : black).token },
        actions[below(actions.length || 1)] ?? "",
      );
      let text = JSON.stringify(requests[below(requests.length)]);
      for (let times = below(3); times > 0; times--) text = damage(text, below);

      // A connection of its own, which the rate limit has not touched.
      const sender = halls.connect(hall);
      sender.send(text);
      await hall.room(game).drain();
      await new Promise(setImmediate);
      sender.close();
      for (const message of sender.heard) {
        if (!v.is(reply, message)) expect.fail(`${text} got ${JSON.stringify(message)}`);
        answers.add(message.code ?? message.type);
      }
    }
    const stored = await loadGame(store, game);
    expect(stored.state()).toEqual(white.state);
    for (const each of [stored, rules]) each.dispose();
  }
  expect(complain.mock.calls).toEqual([]);
  expect([...answers]).toEqual(
    expect.arrayContaining(["done", "malformed", "illegal", "no-seat", "no-game"]),
  );
});
