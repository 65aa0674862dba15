import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { optimize } from "svgo";
import type { CustomPlugin } from "svgo";
import type { Plugin } from "vite";
import { PIECE_SHEET } from "./piece-sheet.ts";

const SOURCE = "cm-chessboard/assets/pieces/standard.svg";
const PIECE_SIZE = 40;

/** The source has its pieces on top of each other, with ids such as "wk". */
const spreadOut: CustomPlugin = {
  name: "spread-out",
  fn: () => ({
    element: {
      enter(node, parent) {
        const { rows, columns } = PIECE_SHEET;
        if (node.name === "svg") {
          const [width, height] = [String(columns.length * PIECE_SIZE), String(rows.length * PIECE_SIZE)];
          Object.assign(node.attributes, { width, height, viewBox: `0 0 ${width} ${height}` });
        } else if (node.name === "g" && parent.type === "element" && parent.name === "svg") {
          const { id = "", transform = "" } = node.attributes;
          const [x, y] = [columns.indexOf(id.charAt(1)), rows.indexOf(id.charAt(0))];
          node.attributes.transform = `translate(${String(x * PIECE_SIZE)} ${String(y * PIECE_SIZE)}) ${transform}`;
        }
      },
    },
  }),
};

/** Replaces `piece-sheet()` in a style sheet with the drawings from cm-chessboard (CC BY-SA 3.0). */
export function pieces(): Plugin {
  const source = readFileSync(createRequire(import.meta.url).resolve(SOURCE), "utf8");
  const sheet = () =>
    optimize(source, { plugins: [spreadOut, "preset-default"], floatPrecision: 2, datauri: "enc" }).data;
  return {
    name: "jackdaw-pieces",
    enforce: "pre",
    transform: {
      filter: { id: /\/board\.css/ },
      handler: (css) => css.replace("piece-sheet()", () => `url("${sheet()}")`),
    },
  };
}
