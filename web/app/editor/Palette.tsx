import { Eraser, Hand } from "lucide-react";
import type { ReactNode } from "react";
import { PieceIcon } from "../ui/PieceIcon";
import type { Tool } from "./setup";
import { editorText } from "./text";

export function Palette({ tool, onChange }: { tool: Tool; onChange: (tool: Tool) => void }) {
  const key = (value: Tool, label: string, icon: ReactNode) => (
    <button
      key={value}
      className="key tappable"
      aria-label={label}
      title={label}
      aria-pressed={value === tool}
      onClick={() => onChange(value)}
    >
      {icon}
    </button>
  );
  const pieces = (letters: string) =>
    Array.from(letters, (piece) => key(piece, editorText.place(piece), <PieceIcon piece={piece} />));
  return (
    <div className="palette" role="group" aria-label={editorText.tools}>
      {key("move", editorText.move, <Hand />)}
      {pieces("KQRBNP")}
      {key("erase", editorText.erase, <Eraser />)}
      {pieces("kqrbnp")}
    </div>
  );
}
