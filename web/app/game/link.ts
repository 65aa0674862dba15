import type { TimeControl } from "jackdaw-chess";
import { InputError } from "../errors";
import { MAX_DEPTH, MAX_LEVEL } from "../storage/record";
import type { Opponent } from "../storage/record";
import { text } from "../text";
import { CHESS960_POSITIONS, INCREMENT_SECONDS, MAX_DEAL, MINUTES } from "./setup";
import { opposite, randomChess960, randomColor, timeControl } from "./setup";
import type { GameSetup, Start } from "./setup";

const DEFAULT_LEVEL = 3;

function numberIn(link: URLSearchParams, name: string, min: number, max: number): number | undefined {
  const given = link.get(name);
  if (given === null) return undefined;
  const whole = Number.isInteger(min);
  const value = Number(given);
  if ((whole ? /^\d+$/ : /^\d*\.?\d+$/).test(given) && value >= min && value <= max) return value;
  throw new InputError(
    text.errors.badLink(name, (whole ? text.errors.wholeRange : text.errors.range)(min, max)),
  );
}

/** The first of `values` is the default. */
export function choiceIn<const Value extends string>(
  link: URLSearchParams,
  name: string,
  values: Value[],
): Value {
  const given = link.get(name) ?? values[0];
  const value = values.find((candidate) => candidate === given);
  if (!value) throw new InputError(text.errors.badLink(name, text.errors.oneOf(values)));
  return value;
}

export function controlIn(link: URLSearchParams): TimeControl | null {
  const minutes = numberIn(link, "minutes", MINUTES.min, MINUTES.max);
  const increment = numberIn(link, "increment", INCREMENT_SECONDS.min, INCREMENT_SECONDS.max) ?? 0;
  return minutes === undefined ? null : timeControl(minutes, increment);
}

function opponentOf(link: URLSearchParams): Opponent {
  if (choiceIn(link, "opponent", ["computer", "human"]) === "human") return { kind: "human" };
  const color = choiceIn(link, "color", ["white", "black", "random"]);
  const depth = numberIn(link, "depth", 1, MAX_DEPTH);
  const level = numberIn(link, "level", 1, MAX_LEVEL) ?? DEFAULT_LEVEL;
  return {
    kind: "computer",
    color: color === "random" ? randomColor() : opposite(color),
    strength: depth === undefined ? { level } : { depth },
  };
}

function startOf(link: URLSearchParams): Start {
  const fen = link.get("fen");
  if (fen !== null)
    return link.get("variant") === "arcane" ? { kind: "arcane-text", text: fen } : { kind: "fen", fen };
  const variant = choiceIn(link, "variant", ["standard", "chess960", "arcane"]);
  if (variant === "standard") return { kind: variant };
  if (variant === "arcane") return { kind: variant, deal: numberIn(link, "deal", 0, MAX_DEAL) };
  return {
    kind: "chess960",
    number: numberIn(link, "position", 0, CHESS960_POSITIONS - 1) ?? randomChess960(),
  };
}

/** Reads the query of a `#/play?...` link. Throws an {@link InputError} that names a bad parameter. */
export function parseLink(query: string): GameSetup {
  const link = new URLSearchParams(query);
  const each = controlIn(link);
  return { opponent: opponentOf(link), control: each && { white: each, black: each }, start: startOf(link) };
}
