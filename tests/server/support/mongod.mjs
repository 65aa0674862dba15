import { once } from "node:events";
import { createServer } from "node:net";
import { findMongod } from "../../../bindings/toolchain/tools.mjs";
import { removeFolder, startChild, temporaryFolder } from "./child.mjs";
import { serverPackage } from "./packages.mjs";
import { until } from "./wait.mjs";

const { MongoClient } = serverPackage("mongodb");
const NAME = "jackdaw";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startMember(cacheGb) {
  const [program, port, folder] = [await findMongod(), await freePort(), temporaryFolder()];
  const host = `127.0.0.1:${port}`;
  let running;

  const member = {
    host,
    get pid() {
      return running.child.pid;
    },
    async command(command) {
      const client = new MongoClient(
        `mongodb://${host}/?directConnection=true&serverSelectionTimeoutMS=2000`,
      );
      return client
        .db("admin")
        .command(command)
        .finally(() => client.close());
    },
    hello: () => (running ? member.command({ hello: 1 }).catch(() => null) : null),
    async start() {
      const options = [
        ...[
          "--replSet",
          NAME,
          "--bind_ip",
          "127.0.0.1",
          "--port",
          port,
          "--dbpath",
          folder,
          "--nounixsocket",
        ],
        ...["--wiredTigerCacheSizeGB", cacheGb, "--oplogSize", 512],
        ...[
          "--setParameter",
          "enableTestCommands=1",
          "--setParameter",
          "diagnosticDataCollectionEnabled=false",
        ],
      ];
      running = startChild(program, options.map(String), { stdio: "ignore" });
      await until(member.hello, "mongod to start");
    },
    async kill() {
      await running?.end("SIGKILL");
      running = null;
    },
    async stop() {
      await member.kill();
      removeFolder(folder);
    },
  };
  await member.start();
  return member;
}

/** A real replica set on the loopback address. */
export async function startReplicaSet({ size = 1, cacheGb = 0.25 } = {}) {
  const members = await Promise.all(Array.from({ length: size }, () => startMember(cacheGb)));
  await members[0].command({
    replSetInitiate: {
      _id: NAME,
      members: members.map(({ host }, _id) => ({ _id, host })),
    },
  });
  // Left alone, the members wait ten seconds before their first election.
  await until(() => members[0].command({ replSetStepUp: 1 }).catch(() => null), "the first election");
  let databases = 0;

  const set = {
    members,
    primary: () =>
      until(async () => {
        const answers = await Promise.all(members.map((member) => member.hello()));
        return members.find((_, index) => answers[index]?.isWritablePrimary);
      }, "a primary"),
    /** Waits until every member can take over. */
    ready: () =>
      until(async () => {
        const answers = await Promise.all(members.map((member) => member.hello()));
        const primaries = answers.filter((answer) => answer?.isWritablePrimary);
        return primaries.length === 1 && answers.filter((answer) => answer?.secondary).length === size - 1;
      }, "the replica set"),
    /** The address of a database that nothing has used. */
    newUri: () => `mongodb://${members.map(({ host }) => host)}/games${++databases}?replicaSet=${NAME}`,
    stop: () => Promise.all(members.map((member) => member.stop())),
  };
  await set.ready();
  return set;
}
