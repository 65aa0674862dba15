import { ArrowUpDown, X } from "lucide-react";
import { opposite } from "../../game/setup";
import { Ending } from "../../play/parts/Ending";
import { navigate } from "../../router";
import { text } from "../../text";
import { IconButton } from "../../ui/IconButton";
import { showToast } from "../../ui/toast";
import { openReview } from "../archive";
import type { KnownGame } from "../games";
import { gameRoute } from "../links";
import { onlineText } from "../text";
import { offeredBy, reasonOf, standing } from "./describe";

const { play: words } = onlineText;

/** One button in one place, so that a tap means the same if the opponent's offer arrives just before it. */
function Rematch({ game }: { game: KnownGame }) {
  const { seat, state, pending, act } = game;
  const { next } = state;
  const by = offeredBy(game, "rematch");
  const button = (label: string, onClick: () => void, tone = "") => (
    <button className={`button ${tone}`} disabled={pending.length > 0} onClick={onClick}>
      {label}
    </button>
  );
  if (next) return button(words.toRematch, () => navigate(gameRoute(next)));
  if (!seat) return null;
  if (!by) return button(text.play.rematch, () => act({ type: "offer", offer: "rematch" }));
  return by === seat
    ? button(words.withdraw.rematch, () => act({ type: "decline", offer: "rematch" }))
    : button(words.acceptRematch, () => act({ type: "accept", offer: "rematch" }), "primary");
}

interface GameEndingProps {
  game: KnownGame;
  onFlip: () => void;
  /** Arcane has no review, so its games are stepped through in place. */
  onReplay: () => void;
}

export function GameEnding({ game, onFlip, onReplay }: GameEndingProps) {
  const { seat, state } = game;
  const { outcome } = state;
  const arcane = state.start.variant === "arcane";
  const asked = seat !== null && !state.next && offeredBy(game, "rematch") === opposite(seat);
  const review = () =>
    outcome && void openReview(game, outcome).catch(() => showToast(onlineText.errors.notOpened, "error"));
  return (
    <Ending
      result={outcome?.result ?? null}
      verdict={standing(state, seat)}
      reason={asked ? words.asks.rematch : reasonOf(game)}
      tools={
        asked ? (
          <IconButton
            icon={X}
            label={words.declineRematch}
            onClick={() => game.act({ type: "decline", offer: "rematch" })}
          />
        ) : (
          <IconButton icon={ArrowUpDown} label={text.play.flip} onClick={onFlip} />
        )
      }
    >
      <Rematch game={game} />
      {outcome && state.plies > 0 ? (
        <button className={asked ? "button" : "button primary"} onClick={arcane ? onReplay : review}>
          {arcane ? text.play.replay : text.play.review}
        </button>
      ) : (
        <a className="button" href="#/">
          {text.common.home}
        </a>
      )}
    </Ending>
  );
}
