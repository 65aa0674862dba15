// The game server is a package of its own, so that only those who run or test it install its dependencies.
import { readFileSync } from "node:fs";
import path from "node:path";
import { build } from "rolldown";
import { withLock } from "./lock.mjs";
import { installPackages, root } from "./shell.mjs";

const folder = path.join(root, "web/server");
export const serverProgram = path.join(folder, "dist/main.js");

/** Its packages and the built library stay outside the bundle. */
export function buildServer() {
  return withLock(path.join(root, "build/server"), async () => {
    await installPackages(folder);
    const { dependencies } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
    await build({
      input: {
        main: path.join(folder, "main.ts"),
        "sqlite-worker": path.join(folder, "store/sqlite.worker.ts"),
      },
      platform: "node",
      external: [...Object.keys(dependencies), /\/dist\/lib\//],
      makeAbsoluteExternalsRelative: false,
      output: {
        dir: path.dirname(serverProgram),
        chunkFileNames: "[name].js",
        // The bundle is one folder deeper than library.ts.
        paths: (id) => (id.startsWith(".") ? `../${id}` : id),
      },
    });
  });
}
