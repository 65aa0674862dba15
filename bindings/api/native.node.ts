// As native.ts, but without its top-level await, which `require` refuses.
import { readFileSync } from "node:fs";
import { assetFile } from "../platform/read-asset.node.js";
import { rulesOf } from "../rules/module.js";
import { newChess } from "./chess.js";

export default newChess(rulesOf(new WebAssembly.Module(readFileSync(assetFile("wasm/rules.wasm")))));
