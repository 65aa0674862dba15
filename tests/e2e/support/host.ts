import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const APP_FOLDER = fileURLToPath(new URL("../../../dist/app", import.meta.url));
const SUBFOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export type Host = Awaited<ReturnType<typeof startHost>>;

/** A plain static host: it serves from a subfolder, and sends no header but the content type. */
export async function startHost(folder = APP_FOLDER) {
  const obstacles = new Map<RegExp, Promise<void> | "missing" | "cut">();

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(SUBFOLDER.length) || "index.html";
    const obstacle = [...obstacles].find(([pattern]) => pattern.test(name))?.[1];
    const body =
      pathname.startsWith(SUBFOLDER) && (await obstacle) !== "missing"
        ? await readFile(path.join(folder, name)).catch(() => null)
        : null;
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[path.extname(name)] ?? "text/plain" });
    if (body && obstacle === "cut")
      response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}`,
    /** Replaces the whole site, as a deployment does. */
    deploy(next: string) {
      folder = next;
    },
    /** Answers 404 for these files until the result is called. */
    withhold(pattern: RegExp): () => void {
      obstacles.set(pattern, "missing");
      return () => obstacles.delete(pattern);
    },
    /** Drops the connection halfway through these files, until the result is called. */
    interrupt(pattern: RegExp): () => void {
      obstacles.set(pattern, "cut");
      return () => obstacles.delete(pattern);
    },
    /** Keeps requests for these files waiting until the result is called. */
    delay(pattern: RegExp): () => void {
      let release: () => void;
      obstacles.set(pattern, new Promise((resolve) => (release = resolve)));
      return () => release();
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
