import type { ArcaneAction, ByColor, Color, PlayedAction } from "jackdaw-chess";
import { useMemo, useRef, useState } from "react";
import type { ReactNode } from "react";
import type { ListedMove } from "../../../board";
import { opposite } from "../../game/setup";
import type { ClockReading } from "../../game/store";
import { Moves } from "../../play/parts/Moves";
import type { Player } from "../../play/parts/PlayerBar";
import { ArcaneBoard } from "../board/ArcaneBoard";
import { CardsDialog } from "../cards/CardsDialog";
import type { CardsTab } from "../cards/CardsDialog";
import { narrate } from "../narration";
import { arcaneText } from "../text";
import { momentAt } from "../view";
import type { ArcaneView } from "../view";
import { Announcer } from "./Announcer";
import { CastPanel } from "./CastPanel";
import { DraftPanel, DraftTimer } from "./DraftPanel";
import { Hand, obstacleOf } from "./Hand";
import { Seat } from "./Seat";
import { Spectacle } from "./Spectacle";
import { TableFrame } from "./TableFrame";
import { useCasting } from "./use-casting";
import { useChange } from "./use-change";
import { usePanelFocus } from "./use-focus";
import { useSounds } from "./use-sounds";

export interface ArcaneTableProps {
  view: ArcaneView;
  /** The sides that the user plays: none for a spectator. */
  sides: readonly Color[];
  orientation: Color;
  /** Gets one of the view's legal actions. The table changes only when `view` does. */
  onAction: (action: ArcaneAction) => void;
  /** While it is set, the table takes no action. */
  paused?: boolean;
  /** For an end that `view` does not show, as when a server has called it. */
  over?: boolean;
  players: ByColor<Player>;
  clock: ClockReading | null;
  /** When the draft that is due will be made for its player, by `Date.now()`. */
  draftDeadline: number | null;
  /** How many actions lie before the position that the user has stepped back to; `null` follows the game. */
  viewedPly: number | null;
  onView: (ply: number | null) => void;
  /** A change drops any selection, premove or half-chosen cast. */
  resetKey?: unknown;
  hint?: PlayedAction | null;
  /** The draft covers `actions`, so it offers a hint of its own if it is given this. */
  onHint?: () => void;
  /** How the game ended, for a screen reader. */
  ending?: string | undefined;
  header: ReactNode;
  actions: ReactNode;
  /** Lies over the board. */
  veil?: ReactNode;
  className?: string;
  /** Dialogs. */
  children?: ReactNode;
}

function listMoves({ past, now, rules }: ArcaneView, timed: boolean): ListedMove[] {
  return [...past, now].flatMap(({ lastAction: action }) =>
    action
      ? {
          san: action.name,
          color: action.color,
          number: action.turn,
          description: `${action.turn}. ${action.name}, ${narrate(action, rules, timed)}`,
        }
      : [],
  );
}

/** A whole screen of Arcane Chess. It owns no game, so that local play, online play and the tutorial can drive it. */
export function ArcaneTable(props: ArcaneTableProps) {
  const { view, sides, orientation, players, clock, viewedPly, hint = null } = props;
  const { now, rules } = view;
  const shown = momentAt(view, viewedPly);
  const timed = clock !== null;
  const side = sides.length > 1 ? shown.turn : (sides[0] ?? orientation);
  const over = now.phase === "over" || props.over === true;
  const playing = shown === now && !over && !props.paused && sides.includes(side);
  const acting = playing && side === now.turn;
  const draft = acting ? now.draft : null;

  const [cardsTab, setCardsTab] = useState<CardsTab | null>(null);
  const [draftHidden, setDraftHidden] = useState(false);
  const casting = useCasting(shown.hands[side], acting ? view.casts : [], hint, props.resetKey);
  const { card, aiming } = casting;
  useChange(now.ply, () => setDraftHidden(false));
  useChange(hint, () => hint && setDraftHidden(false));
  useChange(side, casting.close);
  // A card that is being read must not hide a draft or the ending.
  const interrupted = draft !== null || over;
  useChange(interrupted, () => interrupted && casting.close());
  const panel = card ? "cast" : draft && !draftHidden ? "draft" : undefined;
  const tableRef = useRef<HTMLElement>(null);
  usePanelFocus(tableRef, panel);
  useSounds(now);
  const moves = useMemo(() => listMoves(view, timed), [view, timed]);

  const act = (action: ArcaneAction) => {
    casting.close();
    props.onAction(action);
  };
  const seat = (color: Color, place: "top" | "bottom") => (
    <Seat
      side={color}
      place={place}
      player={players[color]}
      shown={shown}
      toMove={now.turn === color && !over}
      clock={clock}
      onShowHand={() => setCardsTab(color)}
    />
  );

  return (
    <TableFrame ref={tableRef} className={props.className} panel={panel} timed={timed}>
      {props.header}
      {seat(opposite(orientation), "top")}
      <div className="play-board">
        <ArcaneBoard
          view={view}
          shown={shown}
          orientation={orientation}
          side={playing ? side : null}
          onMove={act}
          targeting={
            card &&
            aiming && { aiming, effect: card.sideEffect, onPick: casting.pick, onCancel: casting.close }
          }
          hint={shown === now ? hint : null}
          resetKey={props.resetKey}
        >
          <Spectacle
            shown={shown}
            rules={rules}
            players={players}
            sides={sides}
            orientation={orientation}
            browsing={shown !== now}
          />
        </ArcaneBoard>
        {props.veil}
      </div>
      {seat(orientation, "bottom")}
      {card && (
        <CastPanel
          card={card}
          rules={rules}
          aiming={aiming}
          refusal={
            obstacleOf(over && shown === now ? "game-over" : card.obstacle, shown, side) ??
            arcaneText.cast[shown === now ? "notNow" : "browsing"]
          }
          onCast={act}
          onClose={casting.close}
        />
      )}
      {draft && (
        <DraftPanel
          key={now.position}
          draft={draft}
          hand={now.hands[side]}
          choices={view.drafts}
          rules={rules}
          deadline={props.draftDeadline}
          hint={hint}
          hidden={panel !== "draft"}
          onHint={props.onHint}
          onDraft={act}
          onShowCards={() => setCardsTab(side)}
          onHide={() => setDraftHidden(true)}
        />
      )}
      <Hand
        side={side}
        shown={shown}
        rules={rules}
        onOpen={casting.open}
        onOffers={() => setCardsTab("offers")}
      >
        {draft && draftHidden && (
          <button className="button primary" onClick={() => setDraftHidden(false)}>
            {arcaneText.draft.show}
            {props.draftDeadline !== null && <DraftTimer deadline={props.draftDeadline} />}
          </button>
        )}
      </Hand>
      <Moves moves={moves} viewedPly={viewedPly} onView={props.onView} />
      <div className="play-actions">{props.actions}</div>
      <Announcer view={view} shown={shown} hint={hint} timed={timed} ending={props.ending} />
      {cardsTab && (
        <CardsDialog first={cardsTab} shown={shown} rules={rules} onClose={() => setCardsTab(null)} />
      )}
      {props.children}
    </TableFrame>
  );
}
