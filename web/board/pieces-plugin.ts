import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { optimize } from "svgo";
import type { CustomPlugin } from "svgo";
import type { Plugin } from "vite";

const SPRITE = "cm-chessboard/assets/pieces/standard.svg";

function keepOnly(id: string): CustomPlugin {
  return {
    name: "keep-one-piece",
    fn: () => ({
      element: {
        enter(node) {
          if (node.name !== "svg") return;
          node.children = node.children.filter(
            (child) => child.type === "element" && child.attributes.id === id,
          );
        },
      },
    }),
  };
}

/** Replaces `piece(wk)` in a style sheet with that drawing from cm-chessboard (CC BY-SA 3.0). */
export function pieces(): Plugin {
  const sprite = readFileSync(createRequire(import.meta.url).resolve(SPRITE), "utf8");
  const dataUrl = (id: string) => {
    const plugins = [keepOnly(id), "preset-default" as const];
    return optimize(sprite, { plugins, floatPrecision: 2, datauri: "enc" }).data;
  };
  return {
    name: "jackdaw-pieces",
    enforce: "pre",
    transform: {
      filter: { id: /\/board\.css/ },
      handler: (css) => css.replace(/piece\((\w\w)\)/g, (_, id: string) => `url("${dataUrl(id)}")`),
    },
  };
}
