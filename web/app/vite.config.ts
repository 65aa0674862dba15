import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { pieces } from "../board/pieces-plugin.ts";
import { PREACT } from "../board/preact-alias.ts";
import { DISCOVERY_PATH } from "../protocol/limits.ts";
import { app } from "./identity.ts";
import { SHARE_ACTION, SHARE_FIELDS } from "./import/shared.ts";
import { discovery } from "./online/discovery-plugin.ts";

const PGN_TYPES = ["application/x-chess-pgn", "application/vnd.chess-pgn"] as const;

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Has V8 compile the first script while it downloads, and not piecemeal on the page's thread. */
const compileEagerly: Plugin = {
  name: "compile-eagerly",
  // The hint must be the first line, which Vite would push down after a banner.
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  root: fromHere("."),
  base: "./",
  // The rest of public/, the network and the book, reaches the bundle through the library.
  publicDir: fromHere("../../public/icons"),
  resolve: { alias: PREACT },
  build: {
    outDir: fromHere("../../dist/app"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
    // Lucide's "use client" means nothing without a server.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
  worker: { format: "es" },
  plugins: [
    pieces(),
    compileEagerly,
    discovery(process.env.JACKDAW_SERVER),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        // The default format passes Vite an option that it has deprecated.
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        globIgnores: ["manifest.webmanifest", DISCOVERY_PATH],
      },
      manifest: {
        name: app.name,
        short_name: app.name,
        description: app.tagline,
        categories: ["games"],
        theme_color: "#14191f",
        background_color: "#14191f",
        share_target: {
          action: SHARE_ACTION,
          method: "POST",
          enctype: "multipart/form-data",
          params: {
            ...SHARE_FIELDS,
            files: [
              {
                name: SHARE_FIELDS.files,
                accept: [...PGN_TYPES, "text/plain", "application/octet-stream", ".pgn", ".fen"],
              },
            ],
          },
        },
        file_handlers: [{ action: "./#/import", accept: { [PGN_TYPES[0]]: [".pgn", ".fen"] } }],
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "maskable-192.png", sizes: "192x192", type: "image/png", purpose: "maskable" },
          { src: "maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
});
