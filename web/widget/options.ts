import { BOARD_SIZE } from "../board/geometry";
import type { Arrow, Circle, ShapeColor } from "../board/types";
import { ATTRIBUTE_NAMES, readAttribute } from "./attributes";
import { textOf } from "./element-text";
import { text } from "./text";
import type { BoardAttributes } from "./types";

const SHAPE = /^(?:(green|red|blue|yellow):)?([a-h][1-8])-?([a-h][1-8])?$/;

/** All that the author has asked for, checked. */
export interface Options extends Omit<BoardAttributes, "arrows" | "marks"> {
  arrows: Arrow[];
  marks: Circle[];
  /** A picture of one position, which needs no rules. */
  isDiagram: boolean;
}

/** Whether text starts as a FEN does. A PGN cannot. */
export function isPosition(source: string): boolean {
  return /^\s*[pnbrqk1-8]+\/[pnbrqk1-8]+\//i.test(source);
}

function checkPlacement(fen: string): void {
  const [placement = ""] = fen.split(" ");
  const ranks = placement.split("/").map((rank) => rank.replace(/[1-8]/g, (empty) => "1".repeat(+empty)));
  if (ranks.length !== BOARD_SIZE || !ranks.every((rank) => /^[pnbrqk1]{8}$/i.test(rank))) {
    throw new Error(text.badValue("fen", text.expected.placement, placement));
  }
}

function parseShapes(name: "arrows" | "marks", list: string | null): (Arrow & Circle)[] {
  return (list?.match(/[^\s,]+/g) ?? []).map((item) => {
    const [, color, from = "", to = from] = SHAPE.exec(item.toLowerCase()) ?? [];
    if (from === "" || (from === to) !== (name === "marks")) {
      throw new Error(text.badValue(name, text.expected[name], item));
    }
    return { from, to, square: from, color: color as ShapeColor | undefined };
  });
}

/** Throws an error that names the first bad attribute. */
export function readOptions(element: Element): Options {
  const entries = ATTRIBUTE_NAMES.map((name) => {
    const { value, refusal } = readAttribute(element, name);
    if (refusal) throw new Error(refusal);
    return [name, value];
  });
  const attributes = Object.fromEntries(entries) as BoardAttributes;

  const written = attributes.pgn ?? (attributes.src ? "" : textOf(element).trim());
  const fen = (attributes.fen ?? (isPosition(written) ? written : null))?.replace(/\s+/g, " ") ?? null;
  const pgn = written === "" || isPosition(written) ? null : written;
  const isDiagram = attributes.mode === "view" && !pgn && !attributes.src;
  if (isDiagram && fen) checkPlacement(fen);

  return {
    ...attributes,
    fen,
    pgn,
    arrows: parseShapes("arrows", attributes.arrows),
    marks: parseShapes("marks", attributes.marks),
    isDiagram,
  };
}
