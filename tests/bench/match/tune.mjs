// Tunes the margins of engine/search/tuning.h by SPSA. See docs/engine.md.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parsePlayer } from "../players.mjs";
import { openingsOf, positiveNumber, rulesOf, SHARED_FLAGS } from "./arguments.mjs";
import { onTables } from "./table.mjs";

const TABLE = new URL("../../../engine/search/tuning.h", import.meta.url);
const MARGIN = /X\((\w+), (-?\d+), (\d+)\)/g;
/** How many steps each side of the current value the two engines stand. */
const SPREAD = 2;
/** The fraction of a step by which a pair won by one point moves every margin, at first and at last. */
const GAIN = [0.05, 0.01];

const { values: flags, positionals } = parseArgs({ options: SHARED_FLAGS, allowPositionals: true });
if (positionals.length !== 1 || !flags.out)
  throw new Error("Name an engine built with JACKDAW_TUNING, and --out.");

const rules = rulesOf(flags);
const openingAt = openingsOf(flags);
const pairCount = Math.ceil(positiveNumber("games", flags.games) / 2);
const checkpoint = `${flags.out}.json`;
const margins = [...readFileSync(TABLE, "utf8").matchAll(MARGIN)].map(([, name, value, step]) => ({
  name,
  value: Number(value),
  step: Number(step),
}));
const state = existsSync(checkpoint) ? JSON.parse(readFileSync(checkpoint, "utf8")) : { pairs: 0, margins };

const player = parsePlayer(positionals[0]);
await onTables(positiveNumber("tables", flags.tables), [player, player], async (table) => {
  while (state.pairs < pairCount) {
    const index = state.pairs++;
    const nudges = state.margins.map(({ step }) => (Math.random() < 0.5 ? -step : step));
    for (const [seat, sign] of [1, -1].entries()) {
      const values = state.margins.map(({ name, value }, at) => [
        name,
        Math.round(value + sign * SPREAD * nudges[at]),
      ]);
      await table.engines[seat].setOptions(Object.fromEntries(values));
    }
    const { points } = await table.playPair(await openingAt(index), rules);
    const gain = GAIN[0] + ((GAIN[1] - GAIN[0]) * index) / pairCount;
    const lead = 2 * (points[0] + points[1] - 1);
    for (const [at, margin] of state.margins.entries()) margin.value += gain * lead * nudges[at];
    writeFileSync(checkpoint, JSON.stringify(state));
    if (state.pairs % 100 === 0) console.error(`${2 * state.pairs} of ${2 * pairCount} games`);
  }
});

for (const { name, value, step } of state.margins) console.log(`X(${name}, ${Math.round(value)}, ${step})`);
