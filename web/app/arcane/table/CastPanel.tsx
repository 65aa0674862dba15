import type { ArcaneRules, HeldCard } from "jackdaw-chess";
import { Ban } from "lucide-react";
import { useEffect, useRef } from "react";
import { useKeys } from "../../platform/use-keys";
import { text } from "../../text";
import { SpellCard } from "../cards/SpellCard";
import { arcaneText } from "../text";
import type { Aiming } from "./aiming";

const words = arcaneText.cast;

function promptFor(card: HeldCard, { cast, targets }: Aiming): string {
  if (cast) return words.ready(cast, card.sideEffect);
  return targets.length < card.targetCount
    ? words.target(card.id, targets.length)
    : words.payer(card.sideEffect);
}

interface CastPanelProps {
  card: HeldCard;
  rules: ArcaneRules;
  aiming: Aiming | null;
  /** Why the card cannot be cast, where there is no `aiming`. */
  refusal: string;
  onCast: (action: string) => void;
  onClose: () => void;
}

/** A card that has been taken up: what it does, what to tap next or why not, and the way on or back. */
export function CastPanel({ card, rules, aiming, refusal, onCast, onClose }: CastPanelProps) {
  const cast = aiming?.cast;
  const confirmRef = useRef<HTMLButtonElement>(null);
  useKeys({ Escape: onClose });
  // Someone who chooses by keyboard would otherwise have to find their way back from the board.
  useEffect(() => {
    if (cast && document.activeElement?.matches("[data-square]")) confirmRef.current?.focus();
  }, [cast]);

  return (
    <section className="dock-panel cast-panel" aria-label={words.title(card.name)}>
      <SpellCard card={card} rules={rules} face="full" />
      <footer>
        <p className="grow" role="status" data-refused={!aiming}>
          {!aiming && <Ban size={18} />}
          {aiming ? promptFor(card, aiming) : refusal}
          {aiming && !cast && <span className="spoken">{words.choices(aiming.offered)}</span>}
        </p>
        <button className="button" onClick={onClose}>
          {aiming ? text.common.cancel : text.common.close}
        </button>
        {aiming && (
          <button
            ref={confirmRef}
            className="button primary"
            disabled={!cast}
            onClick={() => cast && onCast(cast.action)}
          >
            {words.confirm}
          </button>
        )}
      </footer>
    </section>
  );
}
