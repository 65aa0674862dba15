// Bundles the parts of the library that must stand alone, from what tsc and Emscripten have written.
import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "rolldown";
import { library, ToolchainError } from "./shell.mjs";

/** @param {string} file */
const built = (file) => path.join(library, file);

/**
 * Emscripten's glue finds its module and its threads' script beside itself. In the bundle the module is handed to it,
 * and threads start from the worker's own script.
 * @param {string} file
 */
function readRelocatedGlue(file) {
  const code = readFileSync(file, "utf8")
    .replace(
      /new URL\("(?:search|arcane)-\w+\.(js|wasm)",\s*import\.meta\.url\)/g,
      "new URL(import.meta.url)",
    )
    .replaceAll("import.meta.url", "location.href");
  if (/URL\("(search|arcane)-/.test(code))
    throw new ToolchainError(`${file} locates its files in an unknown way.`);
  return code;
}

const BROWSER_SEARCHES = ["search-single", "search-threads", "arcane-single", "arcane-threads"];

/** @param {string} name */
function bundleWorker(name) {
  const glue = built(`wasm/${name}.js`);
  /** @type {Record<string, string>} */
  const replaced = {
    "../wasm/search-browser.js": glue,
    "#read-asset": built("platform/read-asset.worker.js"),
  };
  return build({
    input: built("search/worker.browser.js"),
    plugins: [
      {
        name: "search-worker",
        resolveId: (source) => replaced[source],
        load: (file) => (file === glue ? readRelocatedGlue(file) : null),
      },
    ],
    output: { file: built(`wasm/${name}.worker.js`), minify: true },
  });
}

/** A plain module script cannot resolve the "#" imports. The folder is as deep as the source, so URLs still hold. */
function bundleForBrowsers() {
  return build({
    input: { index: built("api/index.js"), native: built("api/native.js") },
    platform: "browser",
    preserveEntrySignatures: "allow-extension",
    output: { dir: built("browser"), chunkFileNames: "jackdaw-[name].js", comments: { jsdoc: false } },
  });
}

/** With its few libraries inside, so that the package has no dependencies. */
function bundleServer() {
  return build({ input: built("cli/serve.js"), platform: "node", output: { file: built("cli/serve.js") } });
}

export async function bundleLibrary() {
  await Promise.all([...BROWSER_SEARCHES.map(bundleWorker), bundleForBrowsers(), bundleServer()]);
}
