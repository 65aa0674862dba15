import type { PgnGame } from "jackdaw-chess";
import { useMemo } from "react";
import { known } from "./Players";
import { text } from "./text";

interface ChooserProps {
  games: readonly PgnGame[];
  /** From 1. */
  game: number;
  onChoose: (game: number) => void;
}

function nameOf({ tags }: PgnGame): string {
  const players = [known(tags.White), known(tags.Black)].filter(Boolean).join(" – ");
  return known(tags.ChapterName) || players || known(tags.Event);
}

export function Chooser({ games, game, onChoose }: ChooserProps) {
  const options = useMemo(
    () =>
      games.map((entry, index) => (
        <option key={index} value={index + 1}>
          {text.gameName(index + 1, nameOf(entry))}
        </option>
      )),
    [games],
  );
  return (
    <select
      className="chooser"
      part="chooser"
      aria-label={text.chooser}
      value={game}
      onChange={(event) => onChoose(Number(event.currentTarget.value))}
    >
      {options}
    </select>
  );
}
