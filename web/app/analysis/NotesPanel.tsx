import type { TreeNode } from "jackdaw-chess";
import { ArrowUp, ChevronsUp, Eraser, Pencil, Redo2, Trash2, Undo2 } from "lucide-react";
import { useRef, useState } from "react";
import { text } from "../text";
import { Action } from "../ui/Action";
import { IconButton } from "../ui/IconButton";
import { Glyphs } from "./Glyphs";
import { analysis } from "./open";
import { currentNode, useAnalysis } from "./store";
import { analysisText } from "./text";

const words = analysisText.notes;
const PENS = ["green", "red", "blue", "yellow"] as const;
/** A pause in typing makes one edit, and so one step to undo. */
const TYPING_PAUSE_MS = 500;

function Comment({ node }: { node: TreeNode }) {
  const [draft, setDraft] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  return (
    <label className="field">
      <small>{words.comment(node.id === 0 ? words.start : text.game.numbered(node))}</small>
      <textarea
        rows={2}
        value={draft ?? node.comment}
        onChange={({ target: { value } }) => {
          const session = analysis();
          setDraft(value);
          clearTimeout(timer.current);
          timer.current = setTimeout(() => session?.annotate(node.id, { comment: value }), TYPING_PAUSE_MS);
        }}
        onBlur={({ target }) => {
          clearTimeout(timer.current);
          if (draft !== null && target.value.trim() !== node.comment)
            analysis()?.annotate(node.id, { comment: target.value });
          setDraft(null);
        }}
      />
    </label>
  );
}

function Pens({ node }: { node: TreeNode }) {
  const pen = useAnalysis((state) => state.pen);
  return (
    <div className="pens" role="group" aria-label={words.draw}>
      {PENS.map((color) => (
        <IconButton
          key={color}
          icon={Pencil}
          label={words.pen(color)}
          data-color={color}
          aria-pressed={pen === color}
          onClick={() => useAnalysis.setState({ pen: pen === color ? null : color })}
        />
      ))}
      <IconButton
        icon={Eraser}
        label={words.erase}
        disabled={node.arrows.length + node.circles.length === 0}
        onClick={() => analysis()?.annotate(node.id, { arrows: [], circles: [] })}
      />
      <small className="grow">{words.drawNote}</small>
    </div>
  );
}

export function NotesPanel() {
  const { canUndo, canRedo } = useAnalysis();
  const node = useAnalysis(currentNode);
  if (!node) return null;
  const edit = (name: "promote" | "makeMainLine" | "deleteNode" | "undoEdit" | "redoEdit") => () =>
    analysis()?.edit((chess) => chess[name](node.id));

  return (
    <div className="notes">
      <div className="actions">
        <Action icon={ArrowUp} label={words.promote} enabled={!node.isMainLine} onClick={edit("promote")} />
        <Action
          icon={ChevronsUp}
          label={words.mainLine}
          enabled={!node.isMainLine}
          onClick={edit("makeMainLine")}
        />
        <Action icon={Trash2} label={words.delete} enabled={node.id !== 0} onClick={edit("deleteNode")} />
        <Action icon={Undo2} label={words.undo} enabled={canUndo} onClick={edit("undoEdit")} />
        <Action icon={Redo2} label={words.redo} enabled={canRedo} onClick={edit("redoEdit")} />
      </div>
      <Pens node={node} />
      <Comment key={node.id} node={node} />
      <Glyphs node={node} />
    </div>
  );
}
