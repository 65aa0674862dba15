import { formatTime } from "../play/parts/format-time";
import { known, text } from "../text";
import { currentNode } from "./store";
import type { AnalysisState } from "./store";
import { analysisText } from "./text";

/** A PGN's names are "Surname, Given name", and a phone's header has room for the surnames only. */
export function titleOf({ tags }: AnalysisState): string {
  const [white, black] = [tags.White, tags.Black].map((name) => name?.split(",")[0]);
  return text.game.players(white, black) || analysisText.title;
}

export function subtitleOf(state: AnalysisState): string {
  const { opening, tags, view } = state;
  if (!view) return "";
  const clockMs = currentNode(state)?.clockMs ?? null;
  const subject = opening
    ? `${opening.eco} ${opening.name}`
    : known(tags.Event) || text.status.toMove(view.turn);
  return clockMs === null ? subject : `${formatTime(clockMs)} · ${subject}`;
}

/** For a screen reader: the move on the board, with what has been written and drawn there. */
export function announcementOf(state: AnalysisState): string {
  const node = currentNode(state);
  if (!node || !state.view) return "";
  const { lastMove } = state.view;
  const { notes } = analysisText;
  const glyphNames: Partial<Record<number, string>> = notes.glyphNames;
  return [
    lastMove ? text.game.spokenMove(lastMove) : text.play.first,
    ...node.nags.map((nag) => glyphNames[nag]),
    node.comment,
    ...node.arrows.map(notes.arrow),
    ...node.circles.map(notes.circle),
    node.children.length > 1 && analysisText.continuations(node.children.length),
  ]
    .filter(Boolean)
    .join(". ");
}
