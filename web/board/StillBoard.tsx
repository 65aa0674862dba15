import { useLayoutEffect, useRef } from "react";
import type { ReactNode } from "react";
import { rowsOf } from "./geometry";
import { pieceImages } from "./piece-images";
import { parsePlacement } from "./placement";
import type { BoardText, Color, Piece } from "./types";

interface StillBoardProps {
  position: string;
  orientation: Color;
  text: BoardText;
  coordinates: boolean;
  pieces?: ((piece: Piece) => string) | undefined;
  overlay?: ReactNode;
}

const emptyBoards = new WeakMap<BoardText, Partial<Record<Color, DocumentFragment>>>();

function appendElement(parent: ParentNode, attributes: Record<string, string>): Element {
  const element = parent.appendChild(document.createElement("div"));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function makeEmptyBoard(orientation: Color, text: BoardText): DocumentFragment {
  const rows = new DocumentFragment();
  for (const squares of rowsOf(orientation)) {
    const row = appendElement(rows, { role: "row", class: "jd-row" });
    for (const square of squares) {
      const label = text.square(square, undefined);
      appendElement(row, { role: "cell", tabindex: "-1", "data-square": square, "aria-label": label });
    }
  }
  return rows;
}

function copyEmptyBoard(orientation: Color, text: BoardText): DocumentFragment {
  const made = emptyBoards.get(text) ?? {};
  emptyBoards.set(text, made);
  return (made[orientation] ??= makeEmptyBoard(orientation, text)).cloneNode(true) as DocumentFragment;
}

/**
 * A board that takes no input, for pages with hundreds: its squares are cloned, not rendered, and each is its own
 * piece. A screen reader walks it as a table.
 */
export function StillBoard({ position, orientation, text, coordinates, pieces, overlay }: StillBoardProps) {
  const tableRef = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const rows = copyEmptyBoard(orientation, text);
    const squares = rowsOf(orientation).flat();
    const cells = rows.querySelectorAll("[data-square]");
    for (const [square, piece] of parsePlacement(position)) {
      const cell = cells[squares.indexOf(square)];
      cell?.setAttribute("class", "jd-piece");
      cell?.setAttribute("data-piece", piece);
      cell?.setAttribute("aria-label", text.square(square, piece));
    }
    tableRef.current?.replaceChildren(rows);
  }, [position, orientation, text]);

  return (
    <div
      className="jd-board jd-still"
      data-labels={coordinates ? orientation : undefined}
      data-pieces={pieces && ""}
      style={pieces && pieceImages(pieces)}
    >
      <div ref={tableRef} role="table" aria-label={text.board} className="jd-grid" />
      {overlay}
    </div>
  );
}
