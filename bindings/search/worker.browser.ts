import type { ToWorker } from "./protocol.js";
import { createService } from "./service.js";

const channel = new MessageChannel();

const receive = createService({
  post: (message) => postMessage(message),
  async loadModule(threaded) {
    const glue = threaded
      ? await import("../wasm/search-threads.js")
      : await import("../wasm/search-single.js");
    return glue.default();
  },
  // A timer would be held back by 4 ms each time.
  nextTask: () =>
    new Promise((resolve) => {
      channel.port1.onmessage = () => resolve();
      channel.port2.postMessage(null);
    }),
});

addEventListener("message", (event: MessageEvent<ToWorker>) => receive(event.data));
