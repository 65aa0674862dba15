import { Trash2 } from "lucide-react";
import { memo } from "react";
import { Diagram } from "../../board";
import { analysisRoute } from "../analysis/route";
import { chooseGame } from "../game/open";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import type { LibraryGame } from "./games";
import { fortuneOf } from "./search";
import { libraryText } from "./text";

interface LibraryRowProps {
  game: LibraryGame;
  onDelete: (games: LibraryGame[]) => void;
}

export const LibraryRow = memo(function LibraryRow({ game, onDelete }: LibraryRowProps) {
  const details = [
    game.date.split("T")[0],
    text.home.moves(game.plies),
    game.reviewed && libraryText.reviewed,
    game.broken && libraryText.broken,
  ];
  const opening = game.arcane
    ? { href: "#/play", onClick: () => chooseGame(game.id) }
    : { href: `#/${analysisRoute({ id: game.id, review: true })}` };
  return (
    <li className="game-row library-row">
      <a className="game-summary tappable" {...opening}>
        <Diagram position={game.fen} orientation={game.side ?? "white"} />
        <span className="grow">
          <strong>{text.game.players(game.white, game.black) || game.event || text.game.unnamed}</strong>
          <small>{`${game.eco} ${game.opening}`}</small>
          <small>
            {game.result !== "*" && <b data-fortune={fortuneOf(game)}>{text.status.result(game)}</b>}
            {details.filter(Boolean).join(" · ")}
          </small>
        </span>
      </a>
      <IconButton icon={Trash2} label={text.home.delete} onClick={() => onDelete([game])} />
    </li>
  );
});
