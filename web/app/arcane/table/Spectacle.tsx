import type { ArcaneRules, ByColor, Color, PlayedAction } from "jackdaw-chess";
import { useEffect, useState } from "react";
import { cornerOf } from "../../../board";
import type { Player } from "../../play/parts/PlayerBar";
import { Bursts } from "../board/Bursts";
import { CardToken } from "../cards/SpellCard";
import { headlineOf } from "../narration";
import type { Moment } from "../view";
import { useChange } from "./use-change";

const BANNER_MS = 2600;

/** The half of the board that hides less of what has happened. */
function clearHalf({ events, squares }: PlayedAction, orientation: Color): "top" | "bottom" {
  const touched = [...squares, ...events.flatMap((event) => ("square" in event ? event.square : []))];
  const rows = touched.map((square) => cornerOf(square, orientation).y);
  return rows.filter((row) => row <= 1).length > rows.filter((row) => row >= 6).length ? "bottom" : "top";
}

interface SpectacleProps {
  shown: Moment;
  rules: ArcaneRules;
  players: ByColor<Player>;
  /** Those that the user plays, who need not be told of their own drafts and casts. */
  sides: readonly Color[];
  orientation: Color;
  /** Whether the user is stepping through the game. */
  browsing: boolean;
}

/** Shows and names each action as it happens, or as the user steps on to it. */
export function Spectacle({ shown, rules, players, sides, orientation, browsing }: SpectacleProps) {
  const [flare, setFlare] = useState<{ ply: number; action: PlayedAction } | null>(null);
  const [named, setNamed] = useState<typeof flare>(null);
  const headline = (action: PlayedAction) => headlineOf(action, players[action.color].name, rules);

  useChange(shown.ply, (before) => {
    const { ply, lastAction: action } = shown;
    const event = action && ply > before ? { ply, action } : null;
    setFlare(event);
    if (!event) return setNamed(null);
    const { kind, color } = event.action;
    const own =
      !browsing && sides.includes(color) && (kind === "draft" || (kind === "cast" && sides.length === 1));
    // A banner outlasts a quick move after it.
    if (!own && headline(event.action)) setNamed(event);
  });
  useEffect(() => {
    if (!named) return;
    const timer = setTimeout(() => setNamed(null), BANNER_MS);
    return () => clearTimeout(timer);
  }, [named]);

  const banner = named && headline(named.action);
  // A draft touches no square, so its banner makes way for the move that follows.
  const toKeepClear = named?.action.kind === "draft" ? flare : named;
  return (
    <>
      {flare && <Bursts key={flare.ply} action={flare.action} orientation={orientation} />}
      {banner && (
        <div
          key={`banner ${named.ply}`}
          className="banner"
          data-place={clearHalf((toKeepClear ?? named).action, orientation)}
          aria-hidden
        >
          {banner.cards.map((id) => (
            <CardToken key={id} card={rules.cards[id]} />
          ))}
          <p>
            <small>{banner.caption}</small>
            <strong>{banner.title}</strong>
          </p>
        </div>
      )}
    </>
  );
}
