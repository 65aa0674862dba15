import { NAG_SIGNS } from "jackdaw-chess";
import type { TreeNode } from "jackdaw-chess";
import { legibleSign } from "../../board";
import { analysis } from "./open";
import { analysisText } from "./text";

export const MOVE_GLYPHS = [3, 1, 5, 6, 2, 4] as const;
/** The glyphs of one group rule each other out. */
const GROUPS = [MOVE_GLYPHS, [7], [146], [18, 16, 14, 10, 13, 15, 17, 19]] as const;

export function Glyphs({ node: { id, nags } }: { node: TreeNode }) {
  const toggle = (nag: number, group: readonly number[]) => {
    const others = nags.filter((other) => !group.includes(other));
    analysis()?.annotate(id, { nags: nags.includes(nag) ? others : [...others, nag] });
  };
  return (
    <div className="glyphs" role="group" aria-label={analysisText.notes.glyphs}>
      {GROUPS.flatMap((group) =>
        group.map((nag) => (
          <button
            key={nag}
            className="key tappable"
            aria-label={analysisText.notes.glyphNames[nag]}
            title={analysisText.notes.glyphNames[nag]}
            aria-pressed={nags.includes(nag)}
            disabled={id === 0}
            onClick={() => toggle(nag, group)}
          >
            {legibleSign(NAG_SIGNS[nag] ?? "")}
          </button>
        )),
      )}
    </div>
  );
}
