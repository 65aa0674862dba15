import type { MouseEvent } from "react";
import type { Command } from "../../../protocol/index.ts";
import { BOARD_ENTRY } from "../../ui/board-entry";
import { claimFocus } from "../../ui/claim-focus";
import { isOver } from "../client/log";
import type { KnownGame } from "../games";
import { onlineText } from "../text";
import { Actions } from "./Actions";
import { offerToAnswer } from "./describe";
import { GameEnding } from "./GameEnding";

const { play: words } = onlineText;

interface PromptProps {
  game: KnownGame;
  question: string;
  no: [label: string, Command];
  yes: [label: string, Command];
}

/** Takes the place of the actions, so that neither the board nor a clock is covered. */
function Prompt({ game, question, no, yes }: PromptProps) {
  const answer = (command: Command) => (event: MouseEvent) => {
    game.act(command);
    // A key or a screen reader has pressed a button that is about to go.
    if (event.detail === 0) document.querySelector<HTMLElement>(BOARD_ENTRY)?.focus();
  };
  return (
    <section className="online-prompt" aria-label={question} tabIndex={-1} ref={claimFocus}>
      <strong className="grow">{question}</strong>
      <button className="button" onClick={answer(no[1])}>
        {no[0]}
      </button>
      <button className="button primary" onClick={answer(yes[1])}>
        {yes[0]}
      </button>
    </section>
  );
}

interface FooterProps {
  game: KnownGame;
  /** Whether the opponent has been away for long enough. */
  claimable: boolean;
  onFlip: () => void;
  onReplay: () => void;
}

export function Footer({ game, claimable, onFlip, onReplay }: FooterProps) {
  const { state, pending } = game;
  if (isOver(state)) return <GameEnding game={game} onFlip={onFlip} onReplay={onReplay} />;
  const offer = offerToAnswer(game);
  if (offer) {
    return (
      <Prompt
        key={offer}
        game={game}
        question={words.asks[offer]}
        no={[words.decline, { type: "decline", offer }]}
        yes={[words.accept, { type: "accept", offer }]}
      />
    );
  }
  if (claimable && !pending.some(({ type }) => type === "claim")) {
    return (
      <Prompt
        game={game}
        question={words.left}
        no={[words.claimDraw, { type: "claim", result: "draw" }]}
        yes={[words.claimWin, { type: "claim", result: "win" }]}
      />
    );
  }
  return <Actions game={game} onFlip={onFlip} />;
}
