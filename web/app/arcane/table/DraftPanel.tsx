import type { ArcaneRules, CardId, DraftChoice, DraftState, HeldCard, PlayedAction } from "jackdaw-chess";
import { ArrowLeft, Check, ChevronDown, Layers, Lightbulb, Trash2 } from "lucide-react";
import { useState } from "react";
import { text } from "../../text";
import { IconButton } from "../../ui/IconButton";
import { useSecondsUntil } from "../../ui/use-seconds-until";
import { NamedCard } from "../cards/SpellCard";
import { arcaneText } from "../text";
import { useChange } from "./use-change";

const words = arcaneText.draft;
const LOW_SECONDS = 5;

export function DraftTimer({ deadline }: { deadline: number }) {
  const left = useSecondsUntil(deadline) ?? 0;
  return (
    <span className="draft-timer" role="timer" aria-label={words.timeLeft} data-low={left <= LOW_SECONDS}>
      {words.seconds(left)}
    </span>
  );
}

/** Choosing one too many lets the earliest go. */
function toggled(chosen: number[], index: number, most: number): number[] {
  return chosen.includes(index) ? chosen.filter((other) => other !== index) : [...chosen, index].slice(-most);
}

/** Where each of `wanted` lies in `cards`, which may hold duplicates. */
function placesOf(wanted: CardId[], cards: CardId[]): number[] {
  const left: (CardId | null)[] = [...cards];
  return wanted.map((id) => {
    const index = left.indexOf(id);
    left[index] = null;
    return index;
  });
}

const cardsAt = (places: number[], cards: CardId[]) => cards.filter((_, index) => places.includes(index));
const alike = (a: CardId[], b: CardId[]) => a.toSorted().join() === b.toSorted().join();

interface DraftPanelProps {
  draft: DraftState;
  hand: HeldCard[];
  choices: DraftChoice[];
  rules: ArcaneRules;
  deadline: number | null;
  hint: PlayedAction | null;
  hidden: boolean;
  onHint: (() => void) | undefined;
  onDraft: (action: string) => void;
  onShowCards: () => void;
  onHide: () => void;
}

/** First the offer and then, if the hand would overflow, the cards to let go. */
export function DraftPanel(props: DraftPanelProps) {
  const { draft, choices, rules, hint } = props;
  const [picks, setPicks] = useState<number[]>([]);
  const [discards, setDiscards] = useState<number[]>([]);
  const [discarding, setDiscarding] = useState(false);
  const offer = draft.offer.cards;
  const held = props.hand.map(({ id }) => id);
  const pool = [...held, ...cardsAt(picks, offer)];

  useChange(hint, () => {
    const best = choices.find(({ action }) => action === hint?.action);
    if (!best) return;
    const places = placesOf(best.picks, offer);
    setPicks(places);
    setDiscards(placesOf(best.discards, [...held, ...cardsAt(places, offer)]));
  });

  const [cards, chosen, wanted] = discarding
    ? [pool, discards, draft.discardCount]
    : [offer, picks, rules.picks];
  const ready = chosen.length === wanted;
  const toggle = (index: number) => {
    setDiscards(discarding ? toggled(discards, index, wanted) : []);
    if (!discarding) setPicks(toggled(picks, index, wanted));
  };
  const goOn = () => {
    if (!discarding && draft.discardCount > 0) return setDiscarding(true);
    const choice = choices.find(
      (legal) => alike(legal.picks, cardsAt(picks, offer)) && alike(legal.discards, cardsAt(discards, pool)),
    );
    if (choice) props.onDraft(choice.action);
  };
  const Tick = discarding ? Trash2 : Check;

  return (
    <section className="dock-panel draft-panel" aria-label={words.title} hidden={props.hidden}>
      <div className="draft-cards" data-discarding={discarding} data-ready={ready}>
        {cards.map((id, index) => (
          <button key={index} aria-pressed={chosen.includes(index)} onClick={() => toggle(index)}>
            <NamedCard card={rules.cards[id]} rules={rules} face={discarding ? "small" : "brief"} />
            {discarding && index >= held.length && <span className="card-fresh">{words.fresh}</span>}
            {chosen.includes(index) && <Tick className="card-badge" />}
          </button>
        ))}
      </div>
      <footer>
        {discarding ? (
          <IconButton icon={ArrowLeft} label={text.common.back} onClick={() => setDiscarding(false)} />
        ) : (
          <IconButton icon={ChevronDown} label={words.hide} className="draft-hide" onClick={props.onHide} />
        )}
        <IconButton icon={Layers} label={words.cards} onClick={props.onShowCards} />
        {props.onHint && <IconButton icon={Lightbulb} label={words.hint} onClick={props.onHint} />}
        {props.deadline !== null && <DraftTimer deadline={props.deadline} />}
        <button
          className={`button grow ${ready ? "primary" : ""}`}
          aria-disabled={!ready}
          aria-live="polite"
          onClick={() => ready && goOn()}
        >
          {(discarding ? words.discard : words.take)(wanted)}
        </button>
      </footer>
    </section>
  );
}
