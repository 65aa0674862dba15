// The built library, so that the server runs the very rules module that the page does.
export { createArcane, createChess } from "../../dist/lib/api/index.js";
export type { Clock } from "../../dist/lib/api/index.js";
export { createApp, listen } from "../../dist/lib/cli/serve.js";
