import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { DISCOVERY_PATH } from "../../protocol/limits.ts";
import { leaveShared, SHARE_ACTION } from "../import/shared";

declare const self: ServiceWorkerGlobalScope;

/** Threads need these on the page and on every worker script, and a static host may not send them. */
const ISOLATION_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "same-origin",
};

addPlugins([
  {
    handlerWillRespond({ request, response }) {
      // The rest is answered sooner straight from the cache.
      if (request.mode !== "navigate" && request.destination !== "worker") return Promise.resolve(response);
      const isolated = new Response(response.body, response);
      for (const [name, value] of Object.entries(ISOLATION_HEADERS)) isolated.headers.set(name, value);
      return Promise.resolve(isolated);
    },
  },
]);
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });

async function receiveShare(request: Request): Promise<Response> {
  await leaveShared(await request.formData());
  return Response.redirect(`${self.registration.scope}#/import?shared`, 303);
}

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "POST" && url === self.registration.scope + SHARE_ACTION)
    event.respondWith(receiveShare(event.request));
  // A site can gain or lose its game server with no new build, so this is never cached. Offline is no error.
  if (url === self.registration.scope + DISCOVERY_PATH)
    event.respondWith(fetch(event.request).catch(() => new Response(null, { status: 204 })));
});

// The first visit works offline too, without a reload.
clientsClaim();

// Taking over deletes the old version's files, which any other open page may have yet to load. So a new
// version waits until the last page has closed, or until the only page asks for it.
async function takeOverIfAlone(reply: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter((page) => page.url.startsWith(self.registration.scope)).length <= 1;
  reply?.postMessage(alone);
  if (alone) await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if ((event.data as { type?: string } | null)?.type === "update") {
    event.waitUntil(takeOverIfAlone(event.ports[0]));
  }
});
