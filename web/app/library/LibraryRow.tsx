import { Trash2 } from "lucide-react";
import { memo, useCallback, useId, useLayoutEffect, useRef } from "react";
import { Diagram } from "../../board";
import { analysisRoute } from "../analysis/route";
import { chooseGame } from "../game/open";
import { reviewText } from "../review/text";
import { readReview, SCRATCH } from "../storage/studies";
import { useStored } from "../storage/use-stored";
import { originalId } from "../storage/versions";
import { text } from "../text";
import { IconButton } from "../ui/IconButton";
import type { LibraryGame } from "./games";
import { fortuneOf } from "./search";
import { libraryText } from "./text";

/** The game that was opened last. Coming back from it, the list is where it was left. */
let opened: string | null = null;

function leaveBy({ id, arcane }: LibraryGame): void {
  opened = id;
  if (arcane) chooseGame(id);
}

function returnTo(id: string, link: HTMLElement | null): void {
  if (opened !== id) return;
  opened = null;
  link?.focus({ preventScroll: true });
  link?.scrollIntoView({ block: "center" });
}

/** The user's, or else both sides'. */
function Accuracy({ game: { id, side } }: { game: LibraryGame }) {
  const { value: review } = useStored(useCallback(() => readReview(id), [id]));
  if (!review) return null;
  const sides = side ? [review[side]] : [review.white, review.black];
  return (
    <span className="tag" title={reviewText.accuracy}>
      <span className="spoken">{reviewText.accuracy} </span>
      {sides.map(({ accuracy }) => reviewText.percent(accuracy)).join(" · ")}
    </span>
  );
}

interface LibraryRowProps {
  game: LibraryGame;
  onDelete: (games: LibraryGame[]) => void;
}

export const LibraryRow = memo(function LibraryRow({ game, onDelete }: LibraryRowProps) {
  const nameId = useId();
  const isVersion = ![game.id, SCRATCH].includes(originalId(game.id));
  const details = [
    isVersion && libraryText.version,
    game.broken && libraryText.broken,
    game.date.split("T")[0],
    text.home.moves(game.plies),
  ];
  const linkRef = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => returnTo(game.id, linkRef.current), [game.id]);
  return (
    <li className="game-row library-row">
      <a
        className="game-summary tappable"
        href={`#/${game.arcane ? "play" : analysisRoute({ id: game.id, review: true })}`}
        onClick={() => leaveBy(game)}
        ref={linkRef}
      >
        <Diagram position={game.fen} orientation={game.side ?? "white"} />
        <span className="grow">
          <strong id={nameId}>
            {text.game.players(game.white, game.black) || game.event || text.game.unnamed}
          </strong>
          <small>{`${game.eco} ${game.opening}`}</small>
          <small>
            {game.result !== "*" && <b data-fortune={fortuneOf(game)}>{text.status.result(game)}</b>}{" "}
            {game.reviewed && <Accuracy game={game} />} {details.filter(Boolean).join(" · ")}
          </small>
        </span>
      </a>
      <IconButton
        icon={Trash2}
        label={text.home.delete}
        aria-describedby={nameId}
        onClick={() => onDelete([game])}
      />
    </li>
  );
});
