import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/{bindings,package,server,web,e2e}/**/*.test.{ts,tsx,mjs}"],
    // Searches and browsers each want every core.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The built library runs as Node.js loads it for a user, not through Vite.
    server: { deps: { external: [/\/dist\/lib\//] } },
  },
});
