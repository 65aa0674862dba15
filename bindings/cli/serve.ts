import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server, type ServerResponse } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import path from "node:path";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import compression from "@polka/compression";
import sirv from "sirv";

const DEFAULT_PORT = 8080;
const LOOPBACK = "127.0.0.1";
/** Room for a game server's players, who all come back at once after a restart. */
const BACKLOG = 4096;
const appFolder = fileURLToPath(new URL("../../app", import.meta.url));

function parsePort(text: string | undefined): number {
  if (!text) return DEFAULT_PORT;
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${text}"`);
  }
  return Number(text);
}

/** sirv only pipes. An abandoned download would leave its file open, and a failed read would end the process. */
function tieFileTo(response: ServerResponse): void {
  let file: Readable | undefined;
  response.on("pipe", (source: Readable) => (file = source.on("error", () => response.destroy())));
  // A response that waits behind another on its connection never closes, but its request does.
  response.req.on("close", () => file?.destroy());
}

/** Answers with the built app's files. */
export function createApp(): RequestListener {
  // The network and the book have no known type, and shrink well.
  const compress = compression({ mimes: /^(?!image\/png)/ });
  const sendFile = sirv(appFolder, {
    // Looks at the folder on each request, so that a new build is served.
    dev: true,
    etag: true,
    setHeaders(response, pathname) {
      const namedByContent = path.posix.normalize(pathname).startsWith("/assets/");
      response.setHeader(
        "Cache-Control",
        namedByContent ? "public, max-age=31536000, immutable" : "no-cache",
      );
    },
  });
  return (request, response) => {
    // Cross-origin isolation, without which a page has no threads.
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    // Other sites load the widget, whose engine is the app's.
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Cross-Origin-Resource-Policy", "cross-origin");
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Vary", "Accept-Encoding");
    // A range of a file means nothing once the file is compressed.
    delete request.headers.range;
    tieFileTo(response);
    compress(request, response, () => sendFile(request, response));
  };
}

/** Listens where PORT and HOST say, then prints the address and returns it. */
export async function listen(server: Server): Promise<string> {
  const port = parsePort(process.env.PORT);
  const host = process.env.HOST?.trim() ? process.env.HOST : LOOPBACK;
  await once(server.listen(port, host, BACKLOG), "listening").catch((cause: unknown) => {
    throw new Error(`cannot listen there; choose another PORT or HOST (${(cause as Error).message})`, {
      cause,
    });
  });
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Jackdaw is at ${url}`);
  return url;
}

/** Serves the built app without online play, and resolves once it is listening. */
export async function serve(): Promise<void> {
  if (!existsSync(path.join(appFolder, "index.html")))
    throw new Error("the app is not built; run `npm run build`");
  await listen(createServer(createApp()));
}
