import { setTimeout as sleep } from "node:timers/promises";
import { Crowd, CROWD_SETTINGS } from "./crowd.mjs";
import { startServer } from "./process.mjs";
import { until } from "./wait.mjs";

/**
 * Kills servers, and then the primary of `replicaSet`, while a crowd plays. Without a replica set it runs one server
 * on SQLite; with one, two servers, which die in turn.
 */
export async function playThroughFaults({ replicaSet, kills, elections = 0, games, rate, onFault }) {
  const settings = { ...CROWD_SETTINGS, ...(replicaSet && { MONGODB_URI: replicaSet.newUri() }) };
  const servers = [await startServer(settings)];
  if (replicaSet) servers.push(await startServer(settings));
  try {
    const crowd = await Crowd.gather(
      servers.map(({ url }) => url),
      games,
    );
    crowd.start(rate, { catchUp: false });
    // Each fault strikes at a random moment, once play is in full flow again.
    const flow = async () => {
      const goal = crowd.moves + 3 * games;
      await until(() => crowd.moves >= goal || crowd.faults.length > 0, "play to go on");
      if (crowd.faults.length > 0) throw new Error(crowd.faults.join("\n"));
      await sleep(Math.random() * 100);
    };

    for (let count = 1; count <= kills; count++) {
      await flow();
      await servers[count % servers.length].restart();
      onFault?.(`kill ${count}`, crowd);
    }
    for (let count = 1; count <= elections; count++) {
      await flow();
      const primary = await replicaSet.primary();
      await primary.kill();
      await replicaSet.primary();
      await flow();
      await primary.start();
      await replicaSet.ready();
      onFault?.(`change of primary ${count}`, crowd);
    }
    await flow();
    return { faults: await crowd.finish(), moves: crowd.moves };
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
