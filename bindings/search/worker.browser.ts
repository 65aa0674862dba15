// The toolchain bundles this with each browser build's glue into one script, which users' bundlers only have to copy.
import { assetUrls, readAsset, type AssetUrls } from "../platform/read-asset.worker.js";
import createModule from "../wasm/search-browser.js";
import type { SearchModule } from "./module.js";
import type { ToWorker } from "./protocol.js";
import { createService } from "./service.js";

async function loadModule(threaded: boolean): Promise<SearchModule> {
  const module = await WebAssembly.compile(
    await readAsset(`wasm/search-${threaded ? "threads" : "single"}.wasm`),
  );
  return createModule({
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports), module),
  });
}

function serve(): void {
  const channel = new MessageChannel();
  const receive = createService({
    post: (message) => postMessage(message),
    loadModule,
    // A timer would be held back by 4 ms each time.
    nextTask: () =>
      new Promise((resolve) => {
        channel.port1.onmessage = () => resolve();
        channel.port2.postMessage(null);
      }),
  });
  // The page first says where the files are.
  onmessage = ({ data }: MessageEvent<AssetUrls>) => {
    Object.assign(assetUrls, data);
    onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
  };
}

// The search's helper threads run this script too, and the glue has taken charge of those.
if (!self.name.startsWith("em-pthread")) serve();
