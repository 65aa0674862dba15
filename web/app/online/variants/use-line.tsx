import { useEffect, useState } from "react";
import type { ReactNode } from "react";
import type { Start } from "../../../protocol/index.ts";
import type { KnownGame } from "../games";
import { Loading, NotLoaded, TooOld } from "../Stop";
import { Line } from "./line";
import type { LocalGame } from "./line";

type Followed<View> = { view: View; onAction: (action: string) => void } | { standIn: ReactNode };

/** What to draw of a game, or else what to show in its place. */
export function useLine<View>(
  create: (start: Start) => Promise<LocalGame<View>>,
  game: KnownGame,
): Followed<View> {
  const [start] = useState(game.state.start);
  const [line, setLine] = useState<Line<View> | { error: unknown } | null>(null);
  useEffect(() => {
    let current = true;
    const creating = create(start);
    creating.then(
      (local) => current && setLine(new Line(local)),
      (error: unknown) => current && setLine({ error }),
    );
    return () => {
      current = false;
      creating.then(
        (local) => local.dispose(),
        () => undefined,
      );
    };
  }, [create, start]);

  if (!line) return { standIn: <Loading /> };
  // The rules refuse a card table, or an action of the server's, only if theirs are newer.
  if ("error" in line) return { standIn: line.error instanceof RangeError ? <TooOld /> : <NotLoaded /> };
  const { view, length } = line.follow(game.actions);
  if (length < game.state.plies) return { standIn: <TooOld /> };
  const onAction = (action: string) => {
    const spelt = line.game.spell(action);
    if (spelt) game.play(spelt);
  };
  return { view, onAction };
}
