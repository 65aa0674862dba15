// The app's files, as the game server and `jackdaw serve` send them.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { connect } from "node:net";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createApp } from "../../bindings/cli/serve.ts";
import { removeFolder, temporaryFolder } from "./support/child.mjs";
import { until } from "./support/wait.mjs";

const FILE_BYTES = 16 * 2 ** 20;

const site = vi.hoisted(() => ({ folder: "" }));
vi.mock("sirv", async (original) => {
  const { default: sirv } = await original();
  return { default: (_, options) => sirv(site.folder, options) };
});

/** Serves a file that is too large for a socket's buffers. `files` has the stream of each request for it. */
async function serveLargeFile() {
  const folder = (site.folder = temporaryFolder());
  writeFileSync(path.join(folder, "large.bin"), randomBytes(FILE_BYTES));
  const app = createApp();
  const files = [];
  const server = createServer((request, response) => {
    response.on("pipe", (file) => files.push(file));
    app(request, response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close().closeAllConnections();
    removeFolder(folder);
  });
  await once(server, "listening");
  return { port: server.address().port, files };
}

async function beginDownload(encoding: string) {
  const { port, files } = await serveLargeFile();
  const request = get(`http://127.0.0.1:${port}/large.bin`, {
    headers: { "Accept-Encoding": encoding },
  });
  const [response] = await once(request, "response");
  return { file: files[0], response };
}

describe.each(["identity", "gzip"])("a download in %s", (encoding) => {
  test("arrives whole", async () => {
    const { response } = await beginDownload(encoding);
    expect(Buffer.concat(await response.toArray()).length).toBeGreaterThanOrEqual(FILE_BYTES);
  });

  test("that is given up leaves no file open, nor does one that waits behind it", async () => {
    const { port, files } = await serveLargeFile();
    const socket = connect(port, "127.0.0.1");
    socket.write(`GET /large.bin HTTP/1.1\r\nHost: a\r\nAccept-Encoding: ${encoding}\r\n\r\n`.repeat(2));
    await until(() => files.length === 2);
    socket.destroy();
    await until(() => files.every(({ closed }) => closed));
  });

  test("whose file cannot be read is cut off, and throws nothing", async () => {
    const { file, response } = await beginDownload(encoding);
    file.destroy(new Error("The disk failed"));
    await expect(response.toArray()).rejects.toThrow("aborted");
  });
});
