import type { SearchModule } from "../search/module.js";

export default function createModule(): Promise<SearchModule>;
