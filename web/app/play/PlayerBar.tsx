import type { Color, Material } from "jackdaw-chess";
import { pieceLetter } from "../../board";
import { opposite } from "../game/setup";
import { shownPly, useGame } from "../game/store";
import { text } from "../text";
import { Logo } from "../ui/Logo";
import { PieceIcon } from "../ui/PieceIcon";
import { ClockFace } from "./ClockFace";
import "./player.css";

function Captures({ side, material }: { side: Color; material: Material }) {
  const captured = material.captured[side];
  const lead = side === "white" ? material.balance : -material.balance;
  return (
    <>
      {captured.length > 0 && (
        <span className="captured" role="img" aria-label={text.play.captured(captured)}>
          {[...new Set(captured)].map((type) => (
            <span key={type}>
              {captured.map(
                (other, index) =>
                  other === type && <PieceIcon key={index} piece={pieceLetter(opposite(side), type)} />,
              )}
            </span>
          ))}
        </span>
      )}
      {lead > 0 && <small>+{lead}</small>}
    </>
  );
}

export function PlayerBar({ side, place }: { side: Color; place: "top" | "bottom" }) {
  const opponent = useGame((game) => game.record?.opponent);
  const toMove = useGame(({ record }) => record?.summary.turn === side && !record.summary.outcome);
  const material = useGame((game) => game.positions[shownPly(game)]?.material);
  const clock = useGame((game) => game.clock);
  if (!opponent) return null;
  const computer = opponent.kind === "computer" && opponent.color === side;

  return (
    <div className="player" data-place={place} data-to-move={toMove}>
      <span className="avatar">
        {computer ? <Logo size={36} /> : <PieceIcon piece={pieceLetter(side, "k")} />}
      </span>
      <div className="player-details">
        <p className="player-name">
          {computer ? text.app.name : opponent.kind === "computer" ? text.game.you : text.colors[side]}
        </p>
        <p className="player-captures">{material && <Captures side={side} material={material} />}</p>
      </div>
      {clock && <ClockFace key={side} side={side} reading={clock} warns={!computer} />}
    </div>
  );
}
