import { createInterface } from "node:readline";
import { readNetwork } from "../search/network.js";
import createModule from "../wasm/search-node.js";

/** Speaks UCI on standard input and output until "quit" or the end of the input, or runs one command. */
export async function runUci(command: string): Promise<void> {
  const print = (line: string) => process.stdout.write(`${line}\n`);
  const [module, network] = await Promise.all([createModule({ print }), readNetwork()]);
  const uci = new module.Uci();
  const fault = uci.start(network);
  if (fault) throw new Error(fault);

  for await (const line of command ? [command] : createInterface({ input: process.stdin })) {
    if (!uci.handle(line)) break;
  }
  uci.finish();
  // The engine's sleeping threads would keep the process alive.
  process.stdout.write("", () => process.exit());
}
