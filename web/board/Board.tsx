import { useLayoutEffect, useMemo, useRef } from "react";
import type { ReactNode } from "react";
import { animateChange } from "./animate";
import { BoardSquare } from "./BoardSquare";
import { cornerOf, rowsOf } from "./geometry";
import { destinationsOf, isMovable, movesBetween } from "./input";
import type { InputState } from "./input";
import { diffPlacements, parsePlacement } from "./placement";
import { pieceImages } from "./piece-images";
import { PromotionPicker } from "./PromotionPicker";
import type {
  BoardEditing,
  BoardMove,
  BoardPicking,
  BoardPlay,
  BoardText,
  Color,
  Piece,
  Square,
  Step,
} from "./types";
import { useInput } from "./use-input";
import { useKeyboard } from "./use-keyboard";
import { usePointer } from "./use-pointer";

export interface BoardProps<Move extends BoardMove> {
  /** A FEN, or only its placement. */
  position: string;
  orientation: Color;
  text: BoardText;
  /** Leave it out for a board that is only looked at. */
  play?: BoardPlay<Move> | null | undefined;
  /** Gets one of `play.moves`. The board changes only when `position` does. */
  onMove?: ((move: Move) => void) | undefined;
  /** Free placement, in place of `play`. */
  editing?: BoardEditing | null | undefined;
  /** Choosing squares, in place of `play`. */
  picking?: BoardPicking | null | undefined;
  /** More words for a square's `data-marks`, which the host's style sheet draws. */
  marks?: ((square: Square) => string) | undefined;
  /** A change drops the selection and any queued move: pass the game, or a count of takebacks. */
  resetKey?: unknown;
  lastMove?: Step | null | undefined;
  check?: Square | null | undefined;
  coordinates?: boolean | undefined;
  /** The address of each piece's picture, in place of the built-in set. */
  pieces?: ((piece: Piece) => string) | undefined;
  /** Take the first promotion on offer without asking. */
  autoPromote?: boolean | undefined;
  /** Layers the size of the board that take no input: below the pieces, and above them. */
  underlay?: ReactNode;
  overlay?: ReactNode;
}

function selectionOf(input: InputState): Square | null {
  return input.phase === "idle" || input.phase === "queued" ? null : input.from;
}

export function Board<Move extends BoardMove>(props: BoardProps<Move>) {
  const { position, orientation, text, picking, lastMove } = props;
  const play = picking ? null : (props.play ?? null);
  const gridRef = useRef<HTMLDivElement>(null);
  const fadeLayerRef = useRef<HTMLDivElement>(null);
  const carriedRef = useRef<HTMLDivElement>(null);
  const dropped = useRef<Step | null>(null);
  const remarkRef = useRef<HTMLDivElement>(null);
  // A new text node each time, so that the same words are read out again.
  const say = (words = "") => remarkRef.current?.replaceChildren(words);

  const placement = useMemo(() => parsePlacement(position), [position]);
  const context = {
    placement,
    play,
    autoPromote: props.autoPromote ?? false,
    taps: props.editing?.taps,
    picking: Boolean(picking),
  };
  const [input, dispatch] = useInput(context, props.resetKey, (action, wasDropped) => {
    const { move, edit, pick, refused } = action;
    dropped.current = wasDropped ? (move ?? (edit?.type === "move" ? edit : null)) : null;
    if (move) props.onMove?.(move);
    if (edit) props.editing?.onEdit(edit);
    if (pick) picking?.onPick(pick);
    if (pick === null) picking?.onCancel();
    if (refused) say(text.refused?.(refused));
  });
  const pointerHandlers = usePointer(orientation, dispatch, carriedRef);
  const [tabStop, keyboardHandlers] = useKeyboard(orientation, dispatch, () =>
    say(text.position?.(placement)),
  );

  const drawn = useRef(placement);
  useLayoutEffect(() => {
    if (drawn.current === placement || !gridRef.current || !fadeLayerRef.current) return;
    const change = diffPlacements(drawn.current, placement);
    // A dropped piece has made its journey already.
    change.slides = change.slides.filter((slide) => slide.from !== dropped.current?.from);
    animateChange(gridRef.current, fadeLayerRef.current, change, orientation);
    drawn.current = placement;
    dropped.current = null;
    remarkRef.current?.replaceChildren();
  }, [placement, orientation]);

  const selected = selectionOf(input);
  const destinations = selected ? destinationsOf(context, selected) : [];
  const isEndOf = (step: Step | null | undefined, square: Square) =>
    square === step?.from || square === step?.to;
  const marksOf = (square: Square) =>
    [
      isEndOf(lastMove, square) && "last",
      square === props.check && "check",
      isMovable(context, square) && "movable",
      destinations.includes(square) && (placement.has(square) ? "capture" : "destination"),
      input.phase === "dragging" && square === input.over && "over",
      input.phase === "dragging" && square === input.from && "lifted",
      input.phase === "queued" && isEndOf(input, square) && "queued",
      props.marks?.(square),
    ]
      .filter(Boolean)
      .join(" ");

  return (
    <div
      className="jd-board"
      data-phase={input.phase}
      data-waiting={play?.moves === null ? "" : undefined}
      data-pieces={props.pieces && ""}
      style={props.pieces && pieceImages(props.pieces)}
      data-coordinates={props.coordinates ? "" : undefined}
    >
      <div
        ref={gridRef}
        role="grid"
        aria-label={text.board}
        aria-description={text.help}
        className="jd-grid"
        {...pointerHandlers}
        {...keyboardHandlers}
      >
        {rowsOf(orientation).map((row) => (
          <div role="row" className="jd-row" key={row[0]?.charAt(1)}>
            {row.map((square) => (
              <BoardSquare
                key={square}
                square={square}
                piece={placement.get(square)}
                marks={marksOf(square)}
                selected={picking ? picking.chosen.includes(square) : square === selected}
                tabbable={square === tabStop}
                text={text}
              />
            ))}
          </div>
        ))}
      </div>
      {props.underlay && <div className="jd-layer jd-underlay">{props.underlay}</div>}
      <div className="jd-layer jd-underlay" ref={fadeLayerRef} />
      {props.overlay && <div className="jd-layer jd-overlay">{props.overlay}</div>}
      <div className="jd-loose jd-carried" ref={carriedRef}>
        {input.phase === "dragging" && <span className="jd-piece" data-piece={placement.get(input.from)} />}
      </div>
      {input.phase === "promoting" && (
        <PromotionPicker
          corner={cornerOf(input.to, orientation)}
          pieces={movesBetween(context, input.from, input.to).flatMap((m) => m.promotion ?? [])}
          text={text}
          dispatch={dispatch}
        />
      )}
      <div className="jd-spoken" aria-live="polite">
        {input.phase === "selected" && text.selected(input.from, destinations)}
        {input.phase === "queued" && text.queued(input)}
      </div>
      <div className="jd-spoken" aria-live="polite" ref={remarkRef} />
    </div>
  );
}
