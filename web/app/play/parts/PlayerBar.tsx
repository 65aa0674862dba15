import type { Color, Material } from "jackdaw-chess";
import type { ReactNode } from "react";
import { pieceLetter } from "../../../board";
import { opposite } from "../../game/setup";
import type { ClockReading } from "../../game/store";
import { text } from "../../text";
import { PieceIcon } from "../../ui/PieceIcon";
import { ClockFace } from "./ClockFace";
import "./player.css";

export interface Player {
  name: string;
  /** In place of the side's king. */
  avatar?: ReactNode;
  /** A few words after the name. */
  note?: ReactNode;
  /** Whether this player is at the device, and so is warned when their time is low. */
  present: boolean;
}

export function Captures({ side, material }: { side: Color; material: Material }) {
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

interface PlayerBarProps {
  side: Color;
  place: "top" | "bottom";
  player: Player;
  toMove: boolean;
  clock: ClockReading | null;
  /** The line below the name, such as {@link Captures}. */
  details?: ReactNode;
  /** What stands between the name and the clock. */
  children?: ReactNode;
}

export function PlayerBar({ side, place, player, toMove, clock, details, children }: PlayerBarProps) {
  return (
    <div className="player" data-place={place} data-to-move={toMove}>
      <span className="avatar">{player.avatar ?? <PieceIcon piece={pieceLetter(side, "k")} />}</span>
      <div className="player-details">
        <p className="player-name">
          {player.name}
          {player.note && <small>{player.note}</small>}
        </p>
        <p className="player-captures">{details}</p>
      </div>
      {children}
      {clock && <ClockFace key={side} side={side} reading={clock} warns={player.present} />}
    </div>
  );
}
