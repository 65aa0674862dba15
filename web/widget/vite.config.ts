// Three builds, chosen with `--mode`: `page` for a script tag, and `element` and `react` for bundlers.
import { fileURLToPath } from "node:url";
import { defineConfig, mergeConfig } from "vite";
import type { Plugin, UserConfig } from "vite";
import { pieces } from "../board/pieces-plugin.ts";
import { PREACT } from "../board/preact-alias.ts";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const CREDIT =
  "/*! Jackdaw, MIT. Pieces by Cburnett and Rfc1394, CC BY-SA 3.0 (creativecommons.org/licenses/by-sa/3.0). */";
const LICENSES = { fileName: "jackdaw-board.licenses.txt" };

/** The library names all its files in one table, so each is copied, although no widget plays Arcane. */
const withoutArcane: Plugin = {
  name: "without-arcane",
  generateBundle(_options, bundle) {
    for (const file of Object.keys(bundle)) {
      if (file.startsWith("assets/arcane-")) Reflect.deleteProperty(bundle, file);
    }
  },
};

/** The user's bundler adds the library, so that a page has one copy of it. */
function forBundlers(entry: string, outDir: string, external: RegExp, banner: string): UserConfig {
  return {
    publicDir: false,
    build: {
      outDir: fromHere(outDir),
      minify: false,
      cssMinify: true,
      lib: { entry, formats: ["es"], fileName: "index" },
      rolldownOptions: { external, output: { postBanner: banner } },
    },
  };
}

const BUILDS: Record<string, UserConfig> = {
  page: {
    base: "./",
    plugins: [withoutArcane],
    resolve: { alias: PREACT },
    build: {
      outDir: fromHere("../../dist/widget"),
      assetsInlineLimit: 0,
      // Preloading would write to the page's head.
      modulePreload: false,
      license: LICENSES,
      rolldownOptions: {
        input: [fromHere("jackdaw-board.ts"), fromHere("frame-page.ts")],
        // No chunk may import an entry, which a page may have loaded under another address, with a query.
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "[name].js", postBanner: ({ isEntry }) => (isEntry ? CREDIT : "") },
      },
    },
  },
  element: mergeConfig(forBundlers("jackdaw-board.ts", "../../dist/element", /^jackdaw-chess$/, CREDIT), {
    resolve: { alias: PREACT },
    build: { license: LICENSES },
  }),
  react: mergeConfig(
    forBundlers("react/index.ts", "../../dist/react", /^(react|jackdaw-chess)/, `"use client";\n${CREDIT}`),
    { resolve: { alias: { "../jackdaw-board": "jackdaw-chess/widget" } } },
  ),
};

export default defineConfig(({ mode }) =>
  mergeConfig(
    { root: fromHere("."), logLevel: "warn", plugins: [pieces()], build: { emptyOutDir: true } },
    BUILDS[mode] ?? {},
  ),
);
