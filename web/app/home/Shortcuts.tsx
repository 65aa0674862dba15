import { CodeXml, FileUp, LibraryBig, Microscope, Puzzle, SquarePen } from "lucide-react";
import { text } from "../text";

const SHORTCUTS = [
  ["analysis", Microscope],
  ["library", LibraryBig],
  ["puzzles", Puzzle],
  ["import", FileUp],
  ["editor", SquarePen],
  ["embed", CodeXml],
] as const;

export function Shortcuts() {
  return (
    <nav className="card home-shortcuts" aria-label={text.home.tools}>
      {SHORTCUTS.map(([path, Icon]) => (
        <a key={path} className="tappable" href={`#/${path}`}>
          <Icon />
          {text.home[path]}
        </a>
      ))}
    </nav>
  );
}
