import { fileURLToPath } from "node:url";
import { removeFolder, startChild, temporaryFolder } from "./child.mjs";

export const PROGRAM = fileURLToPath(new URL("../../../web/server/dist/main.js", import.meta.url));

/** Runs the built server on a free loopback port, with new data unless `settings` name some. */
export async function startServer(settings = {}) {
  const folder = temporaryFolder();
  const env = { PORT: "0", JACKDAW_DATA: folder, ...settings };
  let running;

  const server = {
    env,
    url: "",
    /** All that it has logged, across restarts. */
    log: "",
    get pid() {
      return running.child.pid;
    },
    /** Resolves to its exit status. */
    kill: (signal = "SIGKILL") => running.end(signal),
    /** Kills it if it runs, and starts it again on the same port and data. */
    async restart() {
      await running?.end("SIGKILL");
      running = startChild(process.execPath, [PROGRAM], { env });
      running.child.stderr.on("data", (data) => (server.log += data));
      server.url = await new Promise((resolve, reject) => {
        running.child.stdout.once("data", (line) => resolve(/http\S+/.exec(line)[0]));
        running.closed.then(() => reject(new Error(`The server did not start: ${server.log}`)));
      });
      env.PORT = new URL(server.url).port;
    },
    async stop() {
      await server.kill();
      removeFolder(folder);
    },
  };
  await server.restart();
  return server;
}
