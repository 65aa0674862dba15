import { cornerOf, translation } from "./geometry";
import type { PlacementChange } from "./placement";
import type { Color } from "./types";
import { squareElement } from "./use-keyboard";

const TIMING = { duration: 200, easing: "cubic-bezier(.3,0,.2,1)" };

/** Slides pieces, already drawn on their new squares, in from their old ones. */
export function animateChange(
  board: Element,
  fadeLayer: Element,
  { slides, removed }: PlacementChange,
  orientation: Color,
): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  for (const slide of slides) {
    const from = cornerOf(slide.from, orientation);
    const to = cornerOf(slide.to, orientation);
    const offset = translation({ x: from.x - to.x, y: from.y - to.y });
    const piece = squareElement(board, slide.to)?.querySelector(".jd-piece");
    piece?.animate({ transform: [offset, "none"] }, TIMING);
  }

  for (const [square, piece] of removed) {
    const fading = fadeLayer.appendChild(document.createElement("span"));
    fading.className = "jd-piece jd-loose";
    fading.dataset.piece = piece;
    fading.style.transform = translation(cornerOf(square, orientation));
    fading.animate({ opacity: [1, 0] }, TIMING).onfinish = () => {
      fading.remove();
    };
  }
}
