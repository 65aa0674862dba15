// The toolchain bundles this with each browser build's glue into one script, which users' bundlers only have to copy.
import { fetchBytes } from "../platform/fetch-bytes.js";
import { assetUrls, type AssetUrls } from "../platform/read-asset.worker.js";
import createModule from "../wasm/search-browser.js";
import type { SearchModule } from "./module.js";
import type { ToWorker } from "./protocol.js";
import { createService } from "./service.js";

async function loadModule(url: string): Promise<SearchModule> {
  const module = await WebAssembly.compile(await fetchBytes(url));
  return createModule({
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports), module),
  });
}

function serve(): void {
  let moduleUrl = "";
  const channel = new MessageChannel();
  const receive = createService({
    post: (message) => postMessage(message),
    loadModule: () => loadModule(moduleUrl),
    // A timer would be held back by 4 ms each time.
    nextTask: () =>
      new Promise((resolve) => {
        channel.port1.onmessage = () => resolve();
        channel.port2.postMessage(null);
      }),
  });
  // The page first says where the files are.
  onmessage = ({ data }: MessageEvent<{ module: string; assets: AssetUrls }>) => {
    moduleUrl = data.module;
    Object.assign(assetUrls, data.assets);
    onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
  };
}

// The search's helper threads run this script too, and the glue has taken charge of those.
if (!self.name.startsWith("em-pthread")) serve();
