import { WifiOff } from "lucide-react";
import { useState } from "react";
import type { Color } from "../../../protocol/index.ts";
import { opposite } from "../../game/setup";
import { useWakeLock } from "../../platform/use-wake-lock";
import type { Player } from "../../play/parts/PlayerBar";
import { text } from "../../text";
import { useLoaded } from "../../ui/use-loaded";
import { useSecondsUntil } from "../../ui/use-seconds-until";
import { isOver } from "../client/log";
import type { KnownGame } from "../games";
import { connection } from "../page-connection";
import { Loading, NotLoaded } from "../Stop";
import { onlineText } from "../text";
import { loadVariant } from "../variants/variant";
import { offeredBy, reasonOf, standing, troubleOf } from "./describe";
import { Footer } from "./Footer";
import { readClock } from "./read-clock";

const { play: words, news } = onlineText;

/** The countdown to a claim is shown for only its end, since most absences are a moment's. */
const COUNT_DOWN_FROM_SECONDS = 45;

function playerOf({ seat, presence }: KnownGame, side: Color, claimIn: number | null): Player {
  if (side === seat) return { name: text.game.you, present: true };
  const here = presence?.[side].here;
  const name = seat ? words.opponent : text.colors[side];
  if (here === undefined) return { name, present: false };
  const avatar = here ? null : <WifiOff size={20} className="online-away" />;
  // A phone has no room for the countdown beside the name.
  if (claimIn && claimIn <= COUNT_DOWN_FROM_SECONDS)
    return { name: words.claimIn(claimIn), present: false, avatar };
  const note = (
    <span className="online-presence" data-here={here}>
      {" "}
      {here ? words.here : words.away}
    </span>
  );
  return { name, present: false, note, avatar };
}

/** For a screen reader: all that is not a move, which the table announces. */
function announcementOf(game: KnownGame, claimable: boolean): string {
  const { seat, state, presence } = game;
  const trouble = troubleOf(game);
  if (trouble) return `${trouble.status}. ${trouble.note}`;
  for (const offer of ["rematch", "takeback", "draw"] as const) {
    const by = offeredBy(game, offer);
    if (seat && by) return by === seat ? news.sent(offer) : news.offered(offer);
  }
  if (isOver(state)) return `${standing(state, seat)}. ${reasonOf(game)}`;
  if (claimable) return news.claimable;
  return seat && presence?.[opposite(seat)].here === false ? news.away : "";
}

export function GameScreen({ game }: { game: KnownGame }) {
  const { seat, state, presence, actions } = game;
  const [flipped, setFlipped] = useState(false);
  const [chosenPly, setChosenPly] = useState<number | null>(null);
  const { value: variant, failed } = useLoaded(loadVariant[state.start.variant]);
  const clocksRun = state.clock !== null && state.underway && !isOver(state);
  const claimableAt = seat && clocksRun ? presence?.[opposite(seat)].claimableAt : null;
  const claimIn = useSecondsUntil(claimableAt ? connection.toLocal(claimableAt) : null);
  useWakeLock(!isOver(state));
  if (!variant) return failed ? <NotLoaded /> : <Loading />;

  // A takeback may have removed the position that was being looked at.
  if (chosenPly !== null && chosenPly >= actions.length) setChosenPly(null);
  const viewedPly = chosenPly !== null && chosenPly < actions.length ? chosenPly : null;
  const home = seat ?? "white";
  return (
    <div className="online" data-trouble={troubleOf(game) !== null}>
      <variant.Table
        game={game}
        orientation={flipped ? opposite(home) : home}
        players={{ white: playerOf(game, "white", claimIn), black: playerOf(game, "black", claimIn) }}
        clock={readClock(game, connection)}
        viewedPly={viewedPly}
        onView={setChosenPly}
        footer={
          <Footer
            game={game}
            claimable={claimIn === 0}
            onFlip={() => setFlipped(!flipped)}
            onReplay={() => setChosenPly(0)}
          />
        }
      />
      <p className="spoken" role="status">
        {announcementOf(game, claimIn === 0)}
      </p>
    </div>
  );
}
