import { useState } from "react";
import type { HTMLAttributes } from "react";
import { BOARD_SIZE, cornerOf, squareAt } from "./geometry";
import type { Point } from "./geometry";
import type { Color, Square } from "./types";
import type { Dispatch } from "./use-input";

const FOCUS_KEYS: Partial<Record<string, (from: Point) => Point>> = {
  ArrowLeft: ({ x, y }) => ({ x: x - 1, y }),
  ArrowRight: ({ x, y }) => ({ x: x + 1, y }),
  ArrowUp: ({ x, y }) => ({ x, y: y - 1 }),
  ArrowDown: ({ x, y }) => ({ x, y: y + 1 }),
  Home: ({ y }) => ({ x: 0, y }),
  End: ({ y }) => ({ x: BOARD_SIZE - 1, y }),
};

export function squareElement(board: Element | null, square: Square | null): HTMLElement | null {
  return square && board ? board.querySelector(`[data-square="${square}"]`) : null;
}

/** The square that a file's letter or a rank's digit leads to, so that typing "e4" goes there. */
function typedSquare(key: string, from: Square): Square | null {
  if (/^[a-h]$/.test(key)) return key + from.charAt(1);
  return /^[1-8]$/.test(key) ? from.charAt(0) + key : null;
}

/** Keys for the grid, and the one square that is in the tab order. */
export function useKeyboard(
  orientation: Color,
  dispatch: Dispatch,
  readPosition: () => void,
): [Square, HTMLAttributes<HTMLElement>] {
  const [visited, setVisited] = useState<Square>();

  const handlers: HTMLAttributes<HTMLElement> = {
    onFocus(event) {
      setVisited(event.target.dataset.square);
    },
    onKeyDown(event) {
      const { key } = event;
      const square = (event.target as HTMLElement).dataset.square;
      if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
      const step = FOCUS_KEYS[key];
      const target = step
        ? squareAt(step(cornerOf(square, orientation)), orientation)
        : typedSquare(key, square);

      if (step || target) {
        squareElement(event.currentTarget, target)?.focus();
      } else if (key === "Enter" || key === " ") {
        dispatch({ type: "press", square });
        dispatch({ type: "release", square });
      } else if (key === "Escape") {
        dispatch({ type: "escape" });
      } else if (key === "p") {
        readPosition();
      } else {
        return;
      }
      event.preventDefault();
    },
  };
  return [visited ?? (orientation === "white" ? "e2" : "e7"), handlers];
}
