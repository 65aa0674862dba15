// The server's own packages, which the top level does not install.
import { createRequire } from "node:module";

export const serverPackage = createRequire(new URL("../../../web/server/package.json", import.meta.url));
