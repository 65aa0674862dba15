// Stands for the glue of each browser build, such as search-single.js, which the toolchain bundles in its place.
import type { SearchModule } from "../search/module.js";

export default function createModule(options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<SearchModule>;
