// Kills the game server, and MongoDB's primary, under load, and checks that no acknowledged move is lost or doubled.
// Usage: node tests/bench/online-faults.mjs [--mongodb] [--members 3] [--kills 100] [--elections 5] [--games 100]
//                                           [--rate 500]
import { parseArgs } from "node:util";
import { playThroughFaults } from "../server/support/faults.mjs";
import { startReplicaSet } from "../server/support/mongod.mjs";

const text = (fallback) => ({ type: "string", default: fallback });
const { mongodb, ...counts } = parseArgs({
  options: {
    mongodb: { type: "boolean" },
    members: text("3"),
    kills: text("100"),
    elections: text("5"),
    games: text("100"),
    rate: text("500"),
  },
}).values;
const [members, kills, games, rate] = [counts.members, counts.kills, counts.games, counts.rate].map(Number);
const elections = mongodb && members >= 3 ? Number(counts.elections) : 0;

const replicaSet = mongodb ? await startReplicaSet({ size: members }) : undefined;
const onFault = (what, { moves }) => console.error(`${what}: ${moves} moves so far`);
const { faults, moves } = await playThroughFaults({ replicaSet, kills, elections, games, rate, onFault });
await replicaSet?.stop();

console.log(
  `${mongodb ? "MongoDB" : "SQLite"}: ${kills} kills, ${elections} changes of primary, ` +
    `${moves} acknowledged moves, ${faults.length} lost or doubled`,
);
for (const fault of faults) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
