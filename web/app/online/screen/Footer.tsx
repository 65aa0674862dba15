import type { Command } from "../../../protocol/index.ts";
import { opposite } from "../../game/setup";
import { isOver } from "../client/log";
import type { KnownGame } from "../games";
import { onlineText } from "../text";
import { Actions } from "./Actions";
import { offeredBy } from "./describe";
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
  return (
    <section className="online-prompt" aria-label={question}>
      <strong className="grow">{question}</strong>
      <button className="button" onClick={() => game.act(no[1])}>
        {no[0]}
      </button>
      <button className="button primary" onClick={() => game.act(yes[1])}>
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
  const { seat, state, pending } = game;
  if (isOver(state)) return <GameEnding game={game} onFlip={onFlip} onReplay={onReplay} />;
  const offer = (["takeback", "draw"] as const).find(
    (kind) => seat && offeredBy(game, kind) === opposite(seat),
  );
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
