// Plays two UCI engines against each other. See docs/engine.md.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parsePlayer } from "../players.mjs";
import { openingsOf, positiveNumber, rulesOf, SHARED_FLAGS } from "./arguments.mjs";
import { logLikelihoodRatio, RATIO_BOUND, summarise } from "./statistics.mjs";
import { onTables } from "./table.mjs";

const PAIRS_PER_REPORT = 25;

const { values: flags, positionals } = parseArgs({
  options: { ...SHARED_FLAGS, sprt: { type: "string" } },
  allowPositionals: true,
});
if (positionals.length !== 2) throw new Error('Name two engines, such as "jackdaw" and "stockfish-19-lite".');

const rules = rulesOf(flags);
const openingAt = openingsOf(flags);
const hypotheses = flags.sprt?.split(",").map(Number);
const setting = JSON.stringify([positionals, rules, flags.openings]);

// Each finished pair is a line of the log, which is all that a later run needs to go on.
const log = flags.out && `${flags.out}.jsonl`;
const pairs = log && existsSync(log) ? readFileSync(log, "utf8").trim().split("\n").map(JSON.parse) : [];
if (pairs.some((pair) => pair.setting !== setting)) throw new Error(`${log} belongs to another match.`);

const played = new Set(pairs.map((pair) => pair.index));
const pairCount = Math.ceil(positiveNumber("games", flags.games) / 2);
const unplayed = Array.from({ length: pairCount }, (_, index) => index).filter((index) => !played.has(index));

const ratio = () => (hypotheses ? logLikelihoodRatio(pairs, hypotheses) : 0);
const status = () => summarise(pairs) + (hypotheses ? `, log-likelihood ratio ${ratio().toFixed(2)}` : "");

await onTables(positiveNumber("tables", flags.tables), positionals.map(parsePlayer), async (table) => {
  while (unplayed.length > 0 && Math.abs(ratio()) < RATIO_BOUND) {
    const index = unplayed.shift();
    const { pgn, ...result } = await table.playPair(await openingAt(index), rules);
    pairs.push({ index, ...result, setting });
    if (log) {
      appendFileSync(`${flags.out}.pgn`, pgn);
      appendFileSync(log, `${JSON.stringify(pairs.at(-1))}\n`);
    }
    if (pairs.length % PAIRS_PER_REPORT === 0) console.error(status());
  }
});

console.log(`${positionals.join(" against ")}: ${status()}`);
if (Math.abs(ratio()) >= RATIO_BOUND) console.log(`The test favours ${hypotheses[ratio() > 0 ? 1 : 0]} Elo.`);
