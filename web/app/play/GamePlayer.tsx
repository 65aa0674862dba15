import type { Color } from "jackdaw-chess";
import { userColor } from "../game/setup";
import { shownPly, useGame } from "../game/store";
import type { Opponent } from "../storage/record";
import { text } from "../text";
import { Logo } from "../ui/Logo";
import { Captures, PlayerBar } from "./parts/PlayerBar";
import type { Player } from "./parts/PlayerBar";

export function playerOf(side: Color, opponent: Opponent): Player {
  if (opponent.kind === "computer" && opponent.color === side)
    return { name: text.app.name, avatar: <Logo size={36} />, present: false };
  if (opponent.kind === "online" && opponent.color === side)
    return { name: text.game.pgnFriend, present: false };
  return { name: side === userColor(opponent) ? text.game.you : text.colors[side], present: true };
}

export function GamePlayer({ side, place }: { side: Color; place: "top" | "bottom" }) {
  const opponent = useGame((game) => game.record?.opponent);
  const toMove = useGame(({ record }) => record?.summary.turn === side && !record.summary.outcome);
  const material = useGame((game) => game.positions[shownPly(game)]?.material);
  const clock = useGame((game) => game.clock);
  if (!opponent) return null;
  return (
    <PlayerBar
      side={side}
      place={place}
      player={playerOf(side, opponent)}
      toMove={toMove}
      clock={clock}
      details={material && <Captures side={side} material={material} />}
    />
  );
}
