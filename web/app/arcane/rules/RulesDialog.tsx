import type { ArcaneRules } from "jackdaw-chess";
import { GraduationCap } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { text } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { Shape } from "../art/shapes";
import { Countdown, CrownRays, IceBlock, PortalRing, Specimen, TotemStone } from "../board/marks";
import "../cards/reading.css";
import { CardList } from "../cards/SpellCard";
import "./rules.css";
import { rulesText } from "./text";

function specimensOf({ cards }: ArcaneRules): [keyof ReturnType<typeof rulesText.marks>, ReactNode][] {
  return [
    ["boost", <TotemStone color="white" kind="boost" />],
    ["slowing", <TotemStone color="black" kind="slowing" />],
    ["frost", <TotemStone color="white" kind="frost" />],
    ["resurrection", <TotemStone color="black" kind="resurrection" />],
    ["portal", <PortalRing />],
    [
      "frozen",
      <>
        <Shape of="n" at={[0, 4, 90]} />
        <IceBlock />
        <Countdown kind="frozen" turns={cards.freeze.turns} />
      </>,
    ],
    [
      "crowned",
      <>
        <CrownRays />
        <Shape of="q" at={[0, -4, 76]} />
        <Countdown kind="crowned" turns={cards.crown.turns} />
      </>,
    ],
  ];
}

function Points({ points }: { points: string[] }) {
  return (
    <ul className="rule-points">
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

export interface RulesProps {
  rules: ArcaneRules;
  /** Whether to link to the tutorial, which leaves the game. */
  tutorial?: boolean;
}

/** It is drawn outside the header that holds its button, whose styles would reach into it. */
export function RulesDialog({ rules, tutorial, onClose }: RulesProps & { onClose: () => void }) {
  const marks = rulesText.marks(rules);
  return createPortal(
    <Dialog title={rulesText.title} onClose={onClose} className="reading">
      <div className="dialog-body" tabIndex={0}>
        <section className="rule-essentials">
          <h3>{rulesText.lead}</h3>
          <Points points={rulesText.essentials} />
        </section>
        <section>
          <h3>{rulesText.marksTitle}</h3>
          <ul className="rule-marks">
            {specimensOf(rules).map(([name, mark]) => (
              <li key={name}>
                <Specimen>{mark}</Specimen>
                {marks[name]}
              </li>
            ))}
          </ul>
        </section>
        {rulesText.sections(rules).map(({ title, points }) => (
          <section key={title}>
            <h3>{title}</h3>
            <Points points={points} />
          </section>
        ))}
        <section>
          <h3>{rulesText.cardsTitle}</h3>
          <CardList cards={Object.values(rules.cards)} rules={rules} />
        </section>
        {tutorial && (
          <a className="button" href="#/arcane-tutorial" onClick={onClose}>
            <GraduationCap size={20} />
            {text.newGame.tutorial}
          </a>
        )}
      </div>
    </Dialog>,
    document.body,
  );
}
