import type { GameHandle } from "../rules/types.js";
import { checkText } from "./arguments.js";

// The engine's own limit is lower. This one keeps a huge string from being copied into it.
const LONGEST = 2 ** 16;

/** `null` removes the tag. */
export function setTag(game: Pick<GameHandle, "setTag">, name: string, value: string | null): void {
  const failure = game.setTag(
    checkText("The tag's name", name, LONGEST),
    value === null ? "" : checkText("The tag's value", value, LONGEST),
    value !== null,
  );
  if (failure !== "") throw new RangeError(failure);
}
