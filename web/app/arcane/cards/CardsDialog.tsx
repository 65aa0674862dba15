import type { ArcaneRules, ArcaneSnapshot, Color, Offer } from "jackdaw-chess";
import { useState } from "react";
import { text } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Choices } from "../../ui/fields";
import { effectsOn } from "../board/labels";
import { arcaneText } from "../text";
import "./reading.css";
import { CardList } from "./SpellCard";

export type CardsTab = Color | "offers" | "board";

const words = arcaneText.cards;

function Offers({ offers, rules }: { offers: Offer[]; rules: ArcaneRules }) {
  return (
    <>
      <small>{offers.length > 0 ? words.offersNote : words.noOffers}</small>
      {offers.map((offer) => (
        <section key={offer.number}>
          <h3>{words.offerTitle(offer)}</h3>
          <CardList cards={offer.cards.map((id) => rules.cards[id])} rules={rules} />
        </section>
      ))}
    </>
  );
}

function Hand({ side, shown, rules }: { side: Color; shown: ArcaneSnapshot; rules: ArcaneRules }) {
  const cards = shown.hands[side];
  const cooldown = shown.cooldowns[side];
  return (
    <section>
      <h3>{arcaneText.hand.of(side)}</h3>
      {cooldown > 0 && <p>{arcaneText.hand.cooldown(cooldown)}</p>}
      {cards.length > 0 ? <CardList cards={cards} rules={rules} /> : <p>{arcaneText.hand.empty}</p>}
    </section>
  );
}

function Effects({ shown, rules }: { shown: ArcaneSnapshot; rules: ArcaneRules }) {
  const effects = effectsOn(shown);
  if (effects.length === 0) return <p>{words.noEffects}</p>;
  return effects.map(({ title, card }) => (
    <section key={title}>
      <p>{title}</p>
      {card && <CardList cards={[rules.cards[card]]} rules={rules} />}
    </section>
  ));
}

interface CardsDialogProps {
  first: CardsTab;
  shown: ArcaneSnapshot;
  rules: ArcaneRules;
  onClose: () => void;
}

/** Nothing is hidden in Arcane Chess: both hands, the offers to come, and what is at work on the board. */
export function CardsDialog({ first, shown, rules, onClose }: CardsDialogProps) {
  const [tab, setTab] = useState(first);
  return (
    <Dialog title={words.title} onClose={onClose} className="reading">
      <Choices<CardsTab>
        legend={words.show}
        options={[
          { value: "white", label: text.colors.white },
          { value: "black", label: text.colors.black },
          { value: "offers", label: words.offers },
          { value: "board", label: words.board },
        ]}
        value={tab}
        onChange={setTab}
      />
      <div key={tab} className="dialog-body" tabIndex={0}>
        {tab === "offers" ? (
          <Offers offers={shown.offers} rules={rules} />
        ) : tab === "board" ? (
          <Effects shown={shown} rules={rules} />
        ) : (
          <Hand side={tab} shown={shown} rules={rules} />
        )}
      </div>
    </Dialog>
  );
}
