import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import compression from "compression";
import express from "express";

const DEFAULT_PORT = 8080;
const LOOPBACK = "127.0.0.1";
const appFolder = fileURLToPath(new URL("../../app", import.meta.url));

function parsePort(text: string | undefined): number {
  if (!text) return DEFAULT_PORT;
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${text}"`);
  }
  return Number(text);
}

function createApp(): express.Express {
  return (
    express()
      .disable("x-powered-by")
      .set("env", "production")
      .use((_request, response, next) => {
        // Cross-origin isolation, without which a page has no threads.
        response.set({
          "Cross-Origin-Opener-Policy": "same-origin",
          "Cross-Origin-Embedder-Policy": "require-corp",
          "X-Content-Type-Options": "nosniff",
        });
        next();
      })
      // The default filter passes over the network and the book, which shrink well.
      .use(
        compression({ filter: (_request, response) => response.getHeader("Content-Type") !== "image/png" }),
      )
      .use(
        express.static(appFolder, {
          setHeaders(response, file) {
            const namedByContent = path.dirname(file) === path.join(appFolder, "assets");
            response.setHeader(
              "Cache-Control",
              namedByContent ? "public, max-age=31536000, immutable" : "no-cache",
            );
          },
        }),
      )
  );
}

/** Serves the built app, and resolves once it is listening. */
export async function serve(): Promise<void> {
  const port = parsePort(process.env.PORT);
  const host = process.env.HOST?.trim() ? process.env.HOST : LOOPBACK;
  if (!existsSync(path.join(appFolder, "index.html")))
    throw new Error("the app is not built; run `npm run build`");

  const server = createServer(createApp()).listen(port, host);
  await once(server, "listening").catch((cause: unknown) => {
    throw new Error(`cannot listen there; choose another PORT or HOST (${(cause as Error).message})`, {
      cause,
    });
  });
  const name = isIPv6(host) ? `[${host}]` : host;
  console.log(`Jackdaw is at http://${name}:${(server.address() as AddressInfo).port}/`);
}
