import type { PlayedAction } from "jackdaw-chess";
import { text } from "../../text";
import { narrate } from "../narration";
import { arcaneText } from "../text";
import type { ArcaneView, Moment } from "../view";

interface AnnouncerProps {
  view: ArcaneView;
  shown: Moment;
  hint: PlayedAction | null;
  timed: boolean;
  /** How the game ended, in words. */
  ending: string | undefined;
}

function announcementOf({ view: { past, now, rules }, shown, hint, timed, ending }: AnnouncerProps): string {
  if (hint) return arcaneText.hint(narrate(hint, rules, timed));
  // A move can follow its draft too soon for that to have been read out.
  const before = past[shown.ply - 1]?.lastAction;
  const actions = [before?.kind === "draft" && shown === now ? before : null, shown.lastAction];
  const sentences = actions.flatMap((action) => (action ? narrate(action, rules, timed) : []));
  if (shown.ply === 0) sentences.push(text.play.first);
  if (shown.phase === "draft") sentences.push(arcaneText.draft.due(shown.turn, rules.picks));
  if (ending && shown === now) sentences.push(ending);
  return sentences.join(". ");
}

/** Tells a screen reader what has just happened on the table. */
export function Announcer(props: AnnouncerProps) {
  return (
    <p className="spoken" aria-live="polite" aria-atomic>
      {announcementOf(props)}
    </p>
  );
}
