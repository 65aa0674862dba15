import { cornerOf, translation } from "./geometry";
import { parsePlacement } from "./placement";
import type { Color } from "./types";

/** A picture of a position, for thumbnails: no squares, no input, and nothing for a screen reader. */
export function Diagram({ position, orientation }: { position: string; orientation: Color }) {
  return (
    <span className="jd-board jd-diagram" aria-hidden>
      {Array.from(parsePlacement(position), ([square, piece]) => (
        <span
          key={square}
          className="jd-piece jd-loose"
          data-piece={piece}
          style={{ transform: translation(cornerOf(square, orientation)) }}
        />
      ))}
    </span>
  );
}
