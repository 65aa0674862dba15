import { ArrowUpDown, Ban, Flag, Handshake, Undo2 } from "lucide-react";
import { useState } from "react";
import type { Command, Offer } from "../../../protocol/index.ts";
import { text } from "../../text";
import { Action } from "../../ui/Action";
import { Confirm } from "../../ui/Dialog";
import type { KnownGame } from "../games";
import { onlineText } from "../text";
import { canPlay, offeredBy } from "./describe";

const { play: words } = onlineText;

interface Question {
  title: string;
  body?: string;
  label: string;
  tone: "primary" | "danger";
  command: Command;
}

const QUESTIONS = {
  draw: {
    title: words.drawTitle,
    label: words.drawConfirm,
    tone: "primary",
    command: { type: "offer", offer: "draw" },
  },
  abort: {
    title: words.abortTitle,
    body: words.abortBody,
    label: words.abort,
    tone: "danger",
    command: { type: "abort" },
  },
  resign: {
    title: text.play.resignTitle,
    label: text.play.resign,
    tone: "danger",
    command: { type: "resign" },
  },
} satisfies Record<string, Question>;

export function Actions({ game, onFlip }: { game: KnownGame; onFlip: () => void }) {
  const [question, setQuestion] = useState<Question | null>(null);
  const { seat, state, actions, act } = game;
  const flip = <Action icon={ArrowUpDown} label={text.play.flip} onClick={onFlip} />;
  if (!seat) return <div className="actions">{flip}</div>;

  const staying = canPlay(game);
  const hasMoved = actions.length > (seat === "white" ? 0 : 1);
  const offering = (offer: Exclude<Offer, "rematch">, make: () => void) =>
    offeredBy(game, offer) === seat
      ? { label: words.withdraw[offer], pressed: true, onClick: () => act({ type: "decline", offer }) }
      : { label: text.play[offer], onClick: make };

  return (
    <div className="actions">
      <Action
        icon={Undo2}
        enabled={staying && hasMoved}
        {...offering("takeback", () => act({ type: "offer", offer: "takeback" }))}
      />
      {flip}
      <Action
        icon={Handshake}
        enabled={staying && state.underway}
        {...offering("draw", () => setQuestion(QUESTIONS.draw))}
      />
      <Action
        icon={state.underway ? Flag : Ban}
        label={state.underway ? text.play.resign : words.abort}
        enabled={staying}
        onClick={() => setQuestion(state.underway ? QUESTIONS.resign : QUESTIONS.abort)}
      />
      {question && (
        <Confirm
          {...question}
          choices={[{ ...question, act: () => act(question.command) }]}
          onClose={() => setQuestion(null)}
        />
      )}
    </div>
  );
}
