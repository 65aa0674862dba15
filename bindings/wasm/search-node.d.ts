import type { NodeModule } from "../search/module.js";

export default function createModule(options?: { print: (line: string) => void }): Promise<NodeModule>;
