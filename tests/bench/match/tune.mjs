// Tunes the search's margins by SPSA, and measures its techniques in the same games. See docs/engine.md.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parsePlayer } from "../players.mjs";
import { openingsOf, positiveNumber, rulesOf, SHARED_FLAGS } from "./arguments.mjs";
import { estimateElo } from "./statistics.mjs";
import { onTables } from "./table.mjs";

/** How many steps each side of the current value the two engines stand. */
const SPREAD = 2.5;
/** The fraction of a step by which a pair won by one point moves every margin, at first and at last. */
const GAIN = [0.028, 0.014];

const { values: flags, positionals } = parseArgs({ options: SHARED_FLAGS, allowPositionals: true });
if (positionals.length !== 1 || !flags.out)
  throw new Error("Name an engine built with JACKDAW_TUNING, and --out.");

function readTable(file) {
  const source = readFileSync(new URL(`../../../engine/search/${file}`, import.meta.url), "utf8");
  return [...source.matchAll(/X\((k\w+), (.+)\)/g)].map(([, name, row]) => [
    name,
    ...row.split(",").map(Number),
  ]);
}

const rules = rulesOf(flags);
const openingAt = openingsOf(flags);
const pairCount = Math.ceil(positiveNumber("games", flags.games) / 2);
const checkpoint = `${flags.out}.json`;
const state = existsSync(checkpoint)
  ? JSON.parse(readFileSync(checkpoint, "utf8"))
  : {
      pairs: 0,
      margins: readTable("tuning.h").map(([name, value, step]) => ({ name, value, step })),
      // A trial is the points of the side that had the technique.
      techniques: readTable("techniques.h").map(([name, percentage]) => ({ name, percentage, trials: [] })),
    };

const randomSign = () => (Math.random() < 0.5 ? -1 : 1);

/** `side` is 1 for the first engine and -1 for the second. A technique's `favoured` is the side that alone has it. */
function optionsOf(side, nudges, favoured) {
  return Object.fromEntries([
    ...state.margins.map(({ name, value }, at) => [
      `margin::${name}`,
      Math.round(value + side * SPREAD * nudges[at]),
    ]),
    ...state.techniques.map(({ name }, at) => [`technique::${name}`, favoured[at] !== -side]),
  ]);
}

const player = parsePlayer(positionals[0]);
await onTables(positiveNumber("tables", flags.tables), [player, player], async (table) => {
  while (state.pairs < pairCount) {
    const index = state.pairs++;
    const nudges = state.margins.map(({ step }) => randomSign() * step);
    const favoured = state.techniques.map(({ percentage }) =>
      100 * Math.random() < percentage ? randomSign() : 0,
    );
    await table.engines[0].setOptions(optionsOf(1, nudges, favoured));
    await table.engines[1].setOptions(optionsOf(-1, nudges, favoured));
    const { points, faults } = await table.playPair(await openingAt(index), rules);
    // A fault says more of the machine than of the search.
    if (faults.length > 0) {
      console.error(faults.join(", "));
      continue;
    }

    const gain = GAIN[0] + ((GAIN[1] - GAIN[0]) * index) / pairCount;
    const lead = points[0] + points[1] - 1;
    for (const [at, margin] of state.margins.entries()) margin.value += 2 * gain * lead * nudges[at];
    for (const [at, { trials }] of state.techniques.entries()) {
      if (favoured[at] !== 0) trials.push(1 + favoured[at] * lead);
    }
    writeFileSync(checkpoint, JSON.stringify(state));
    if (state.pairs % 100 === 0) console.error(`${2 * state.pairs} of ${2 * pairCount} games`);
  }
});

for (const { name, value, step } of state.margins) console.log(`X(${name}, ${Math.round(value)}, ${step})`);
for (const { name, trials } of state.techniques) {
  const { elo, low, high } = estimateElo(trials.map((total) => ({ points: [total / 2] })));
  console.log(
    `${name}: ${2 * trials.length} games, Elo ${elo.toFixed(0)} [${low.toFixed(0)}, ${high.toFixed(0)}]`,
  );
}
