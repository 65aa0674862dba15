import { Fragment, memo, useLayoutEffect, useMemo, useRef } from "react";
import type { MouseEvent } from "react";
import { numberBefore } from "./move-number";
import { legibleSign } from "./signs";
import { treeRows } from "./tree-rows";
import type { Tree, TreeMove, TreeRow } from "./tree-rows";

/** Deeper variations are not indented further. */
const MAX_INDENT = 5;
/** NAGs 1 to 6 judge the move, and stand against it. The others judge the position. */
const LAST_MOVE_NAG = 6;

type Signs = Readonly<Partial<Record<number, string>>>;

interface MoveTreeProps {
  /** Keep the same object until the tree is edited: a step then touches two moves, however many there are. */
  tree: Tree;
  current: number;
  label: string;
  /** The sign of each annotation glyph. */
  signs: Signs;
  /** Shown after the last move. */
  result?: string | undefined;
  onSelect: (id: number) => void;
  /** A right click, a long press or the menu key on a move, or a tap on the current one. */
  onContext?: ((id: number, element: HTMLElement) => void) | undefined;
}

function signsOf({ nags }: TreeMove, signs: Signs): string {
  return [...nags]
    .sort((a, b) => a - b)
    .map((nag) => (nag > LAST_MOVE_NAG ? " " : "") + legibleSign(signs[nag] ?? `$${String(nag)}`))
    .join("");
}

const Comment = ({ text }: { text: string }) => text && <span className="jd-comment">{text} </span>;

function Row({ depth, moves, signs }: TreeRow<TreeMove> & { signs: Signs }) {
  return (
    <div className="jd-tree-row" data-depth={Math.min(depth, MAX_INDENT)}>
      {moves.map((move, index) => {
        const interrupted = moves[index - 1]?.comment !== "" || move.commentBefore !== "";
        const number = numberBefore(move.moveNumber, move.color, interrupted);
        return (
          <Fragment key={move.id}>
            <Comment text={move.commentBefore} />
            <button
              type="button"
              className="jd-san jd-tree-move"
              data-node={move.id}
              data-nag={move.nags.find((nag) => nag <= LAST_MOVE_NAG)}
              tabIndex={-1}
            >
              {number && <small>{number} </small>}
              {move.san + signsOf(move, signs)}
            </button>
            <Comment text={move.comment} />
          </Fragment>
        );
      })}
    </div>
  );
}

const Rows = memo(function Rows({ tree, signs }: Pick<MoveTreeProps, "tree" | "signs">) {
  const rows = useMemo(() => treeRows(tree), [tree]);
  return (
    <>
      <Comment text={tree[0]?.comment ?? ""} />
      {rows.map((row) => (
        <Row key={row.moves[0]?.id} {...row} signs={signs} />
      ))}
    </>
  );
});

/** A move stands a third of the way down the list, or higher where its comment needs the room. */
function roomAbove(list: HTMLElement, item: HTMLElement): number {
  const next = item.nextElementSibling;
  const end = next instanceof HTMLSpanElement ? next : item;
  const spare = list.clientHeight - (end.offsetTop + end.offsetHeight - item.offsetTop);
  return Math.max(0, Math.min(list.clientHeight / 3, spare / 2));
}

/** Marks the current move and brings it into view. Returns what takes the mark off. */
function markCurrent(list: HTMLElement, item: HTMLElement | undefined): () => void {
  item?.setAttribute("aria-current", "true");
  if (list.matches(":focus-within")) (item ?? list).focus({ preventScroll: true });
  // It reports after the next layout, so none is forced. Not scrollIntoView, which would scroll the page too.
  const observer = new ResizeObserver(() => {
    list.scrollTop = item ? item.offsetTop - roomAbove(list, item) : 0;
  });
  observer.observe(list);
  return () => {
    item?.removeAttribute("aria-current");
    observer.disconnect();
  };
}

/** A game with its variations, comments and glyphs. It scrolls within the height that the host gives it. */
export function MoveTree({ tree, current, label, signs, result, onSelect, onContext }: MoveTreeProps) {
  const listRef = useRef<HTMLDivElement>(null);
  const items = useRef(new Map<number, HTMLElement>());

  useLayoutEffect(() => {
    const buttons = listRef.current?.querySelectorAll<HTMLElement>("[data-node]") ?? [];
    items.current = new Map(Array.from(buttons, (button) => [Number(button.dataset.node), button]));
  }, [tree]);
  useLayoutEffect(
    () => (listRef.current ? markCurrent(listRef.current, items.current.get(current)) : undefined),
    [tree, current],
  );

  const onPress = (event: MouseEvent) => {
    const item = (event.target as Element).closest<HTMLElement>("[data-node]");
    if (!item) return;
    const id = Number(item.dataset.node);
    // iOS has no context menu event, hence the second tap.
    if (onContext && (event.type === "contextmenu" || id === current)) {
      event.preventDefault();
      onContext(id, item);
    } else if (event.type === "click") {
      onSelect(id);
    }
  };

  return (
    <div
      ref={listRef}
      className="jd-tree"
      role="group"
      aria-label={label}
      tabIndex={0}
      onClick={onPress}
      onContextMenu={onPress}
    >
      <Rows tree={tree} signs={signs} />
      {result && <div className="jd-tree-result">{result}</div>}
    </div>
  );
}
