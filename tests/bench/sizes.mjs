// What a browser downloads, in KB (1,000 bytes) after gzip.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

const APP = new URL("../../dist/app/", import.meta.url);

function gzippedKb(pattern) {
  const files = readdirSync(APP, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => new URL(name, APP))
    .filter((file) => statSync(file).isFile());
  if (files.length === 0) throw new Error(`No file of the app matches ${pattern}.`);
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file), { level: 9 }).length, 0) / 1000;
}

export function measureSizes() {
  const gzipped = (name) =>
    gzipSync(readFileSync(new URL(`../lib/wasm/${name}`, APP)), { level: 9 }).length / 1000;
  return {
    "Rules module with its glue": gzipped("rules.wasm") + gzipped("../rules/glue.js"),
    "Threaded search: worker, glue, module, network": gzippedKb(/search-threads|\.nnue$/),
    "Single-threaded search: worker, glue, module, network": gzippedKb(/search-single|\.nnue$/),
    Book: gzippedKb(/book.*\.bin$/),
    "The whole app": gzippedKb(/./),
  };
}
