import { memo, useEffect, useRef } from "react";
import type { Color } from "./types";

export interface ListedMove {
  san: string;
  color: Color;
  /** The full-move number. */
  number: number;
  /** The move in words, for screen readers. */
  description: string;
}

interface MoveListProps {
  moves: readonly ListedMove[];
  /** The index of the move on the board; -1 before the first. */
  current: number;
  label: string;
  onSelect: (index: number) => void;
}

interface MoveItemProps extends ListedMove {
  index: number;
  /** Whether it is the first with its number. In a variant, a side may act twice running. */
  numbered: boolean;
  current: boolean;
  tabbable: boolean;
  onSelect: (index: number) => void;
}

const MoveItem = memo(function MoveItem(props: MoveItemProps) {
  const { index, color } = props;
  return (
    <>
      {props.numbered && (
        <span className="jd-move-number" data-color={color} aria-hidden>
          {props.number}
        </span>
      )}
      <button
        type="button"
        className="jd-move"
        data-color={color}
        aria-current={props.current}
        aria-label={props.description}
        tabIndex={props.tabbable ? 0 : -1}
        onClick={() => {
          props.onSelect(index);
        }}
      >
        {props.san}
      </button>
    </>
  );
});

/** A line of moves: a strip where its box is low, and two columns where it is tall. */
export function MoveList(props: MoveListProps) {
  const { moves, current } = props;
  const listRef = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const list = listRef.current;
    const item = list?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!list || !item) return;
    if (list.matches(":focus-within")) item.focus({ preventScroll: true });
    // It reports at once, and again when a turned phone changes the layout. Not scrollIntoView, which
    // would scroll the page around the list too.
    const observer = new ResizeObserver(() =>
      list.scrollTo(
        item.offsetLeft + (item.offsetWidth - list.clientWidth) / 2,
        item.offsetTop + (item.offsetHeight - list.clientHeight) / 2,
      ),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, [current, moves.length]);

  return (
    <div className="jd-moves">
      <div ref={listRef} className="jd-move-list" role="group" aria-label={props.label}>
        {moves.map((move, index) => (
          <MoveItem
            key={index}
            index={index}
            {...move}
            numbered={move.number !== moves[index - 1]?.number}
            current={index === current}
            tabbable={index === Math.max(current, 0)}
            onSelect={props.onSelect}
          />
        ))}
      </div>
    </div>
  );
}
