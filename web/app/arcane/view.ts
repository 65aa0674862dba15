import type {
  Arcane,
  ArcaneCast,
  ArcaneRules,
  ArcaneSnapshot,
  Destinations,
  DraftChoice,
} from "jackdaw-chess";

/** All that the table draws of a game, as plain data. */
export interface ArcaneView {
  rules: ArcaneRules;
  /** The positions before `now`, from the start, so that looking back never disturbs a search. */
  past: Moment[];
  now: Moment;
  /** What the side to move may do. */
  destinations: Destinations;
  casts: ArcaneCast[];
  drafts: DraftChoice[];
  /** Where the other side might move next. */
  premoves: Destinations;
}

export interface Moment extends ArcaneSnapshot {
  /** As `loadPosition` takes it. */
  position: string;
}

function readMoment(game: Arcane): Moment {
  return { ...game.getSnapshot(), position: game.getPosition() };
}

/** Reads a game whose cursor is at its end. `previous`, a view of the same game, saves reading its past again. */
export function readView(game: Arcane, previous?: ArcaneView | null): ArcaneView {
  const history = game.getHistory();
  const known = previous ? [...previous.past, previous.now] : [];
  const stale = known.findIndex(
    ({ lastAction, phase }, ply) => phase === "over" || lastAction?.action !== history[ply - 1]?.action,
  );
  const past = known.slice(0, Math.min(stale < 0 ? known.length : stale, history.length));
  if (past.length < history.length) {
    while (past.length < history.length && game.goTo(past.length)) past.push(readMoment(game));
    game.goTo(history.length);
  }
  return {
    rules: previous?.rules ?? game.getRules(),
    past,
    now: readMoment(game),
    destinations: game.getDestinations(),
    casts: game.getCasts(),
    drafts: game.getDraftChoices(),
    premoves: game.getPremoveDestinations(),
  };
}

/** The position after so many actions; the present one for `null`. */
export function momentAt({ past, now }: ArcaneView, ply: number | null): Moment {
  return (ply === null ? undefined : past[ply]) ?? now;
}
