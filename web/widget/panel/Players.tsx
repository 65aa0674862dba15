import type { Color, TreeNode } from "jackdaw-chess";
import { text } from "./text";

type Tags = Partial<Record<string, string>>;

/** A tag's value, unless it only says that it is unknown. */
export function known(value: string | undefined): string {
  return value === undefined || /^[?.\s-]*$/.test(value) ? "" : value;
}

function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const padded = (count: number) => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function Player({ side, tags, clockMs }: { side: Color; tags: Tags; clockMs: number | null | undefined }) {
  const tag = side === "white" ? "White" : "Black";
  return (
    <div className="player" data-tone={side}>
      <b>{known(tags[tag]) || text.colors[side]}</b>
      <small>{known(tags[`${tag}Elo`])}</small>
      {typeof clockMs === "number" && <time part="clock">{formatClock(clockMs)}</time>}
    </div>
  );
}

/** `clocked` holds the moves whose clocks are shown: the first of each side counts. */
export function Players({ tags, clocked }: { tags: Tags; clocked: (TreeNode | undefined)[] }) {
  const clockOf = (side: Color) => clocked.find((node) => node?.id !== 0 && node?.color === side)?.clockMs;
  if (!known(tags.White) && !known(tags.Black) && !clocked.some((node) => node?.clockMs)) return null;
  return (
    <div className="players" part="players">
      <Player side="white" tags={tags} clockMs={clockOf("white")} />
      <Player side="black" tags={tags} clockMs={clockOf("black")} />
    </div>
  );
}
