// Measures how long a move takes to reach the opponent while many games are live, all on the loopback address.
// Usage: node tests/bench/online-load.mjs [--mongodb] [--members 1] [--games 2000] [--rate 1000] [--seconds 60]
//                                         [--stored 0]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Crowd, CROWD_SETTINGS } from "../server/support/crowd.mjs";
import { startReplicaSet } from "../server/support/mongod.mjs";
import { startServer } from "../server/support/process.mjs";
import { until } from "../server/support/wait.mjs";
import { storeOldGames } from "./online-stored.mjs";

/** Not measured: the compiler is still at work, and no clock runs until both sides have moved. */
const WARM_UP_MS = 5000;
const BAR_MS = 50;

const text = (fallback) => ({ type: "string", default: fallback });
const { values } = parseArgs({
  options: {
    mongodb: { type: "boolean" },
    members: text("1"),
    games: text("2000"),
    rate: text("1000"),
    seconds: text("60"),
    stored: text("0"),
  },
});
const [members, games, rate, seconds, stored] = ["members", "games", "rate", "seconds", "stored"].map(
  (name) => Number(values[name]),
);

/** The most memory that the process has held, and the processor time that it has used. Linux alone tells both. */
function usageOf(pid) {
  const peakKb = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  return { peakMb: (peakKb * 1024) / 1e6, ticks: user + system };
}
const ticksPerSecond = Number(execFileSync("getconf", ["CLK_TCK"]));

/** Kills a server in full play, and times how long its players take to return once it listens again. */
async function timeComeback(server) {
  const connections = async () => (await (await fetch(`${server.url}health`)).json()).connections;
  const everyone = await connections();
  crowd.start(rate, { catchUp: false });
  await server.restart();
  const listeningAt = performance.now();
  await until(async () => (await connections()) >= everyone);
  return performance.now() - listeningAt;
}

const replicaSet = values.mongodb ? await startReplicaSet({ size: members, cacheGb: 0.5 }) : undefined;
const settings = { ...CROWD_SETTINGS, ...(replicaSet && { MONGODB_URI: replicaSet.newUri() }) };
const servers = [await startServer(settings)];
if (stored > 0) console.log(`Stored ${stored} games of ${await storeOldGames(servers[0], stored)} events`);
if (replicaSet) servers.push(await startServer(settings));

const crowd = await Crowd.gather(
  servers.map(({ url }) => url),
  games,
);
const watched = [
  ...servers.map(({ pid }, index) => ({ pid, name: `Server ${index + 1}` })),
  ...(replicaSet?.members ?? []).map(({ pid }) => ({ pid, name: "mongod" })),
  { pid: process.pid, name: "The players" },
];
crowd.start(rate);
await sleep(WARM_UP_MS);
const before = {
  delays: crowd.delays.length,
  usage: watched.map(({ pid }) => usageOf(pid)),
  at: performance.now(),
};
await sleep(seconds * 1000);
const elapsed = (performance.now() - before.at) / 1000;
const arrived = crowd.delays.length - before.delays;
const usage = watched.map(({ pid }) => usageOf(pid));
await crowd.pause();
// Moves that were still on their way at the end count too, and any that never arrived count as endless.
const delays = [...crowd.delays.slice(before.delays), ...[...crowd.inFlight].map(() => Infinity)];
delays.sort((a, b) => a - b);

const quantile = (share) => delays[Math.ceil(share * delays.length) - 1].toFixed(1);
const inTime = (100 * delays.filter((delay) => delay <= BAR_MS).length) / delays.length;

console.log(`${replicaSet ? `MongoDB (${members} in the set)` : "SQLite"}, ${games} games, ${seconds} s`);
console.log(`Moves a second: ${Math.round(arrived / elapsed)} of ${rate} asked for`);
console.log(`To the opponent, ms: median ${quantile(0.5)}, 99% ${quantile(0.99)}, most ${quantile(1)}`);
console.log(`Within ${BAR_MS} ms: ${inTime.toFixed(2)}%`);
usage.forEach(({ peakMb, ticks }, index) => {
  const share = (100 * (ticks - before.usage[index].ticks)) / ticksPerSecond / elapsed;
  console.log(
    `${watched[index].name}: peak memory ${Math.round(peakMb)} MB, ${Math.round(share)}% of a core`,
  );
});

const backMs = await timeComeback(servers[0]);
const faults = await crowd.finish();
await Promise.all(servers.map((server) => server.stop()));
await replicaSet?.stop();
console.log(`After kill -9 and a restart, all were connected again in ${(backMs / 1000).toFixed(1)} s`);
console.log(`Lost or doubled: ${faults.length}`);
for (const fault of faults.slice(0, 20)) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
