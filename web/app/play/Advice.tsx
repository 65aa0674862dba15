import type { ReviewedMove } from "jackdaw-chess";
import { chessSession } from "../game/open";
import { text } from "../text";
import { borrowFocus } from "../ui/claim-focus";
import "./parts/ending.css";

const SHOWN_PLIES = 4;

/** The coach's word after a blunder. The game waits for an answer. */
export function Advice({ blunder }: { blunder: ReviewedMove }) {
  return (
    <section className="ending advice" aria-label={text.settings.coach}>
      <p className="ending-summary" role="alert">
        <strong>{text.play.blunder(blunder.san)}</strong>
        <small>{blunder.explanation ?? text.play.punishment(blunder.reply.san.slice(0, SHOWN_PLIES))}</small>
      </p>
      <div className="button-row">
        <button className="button" onClick={() => chessSession()?.playOn()}>
          {text.play.playOn}
        </button>
        <button className="button primary" onClick={() => chessSession()?.takeBack()} ref={borrowFocus}>
          {text.play.takeItBack}
        </button>
      </div>
    </section>
  );
}
