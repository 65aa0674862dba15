// Not from the library's entry, all of which a diagram would then load.
import { TOP_LEVEL } from "../../bindings/search/levels";
import { text } from "./text";
import type { BoardAttributes } from "./types";

interface Attribute<Value> {
  fallback: Value;
  /** What the value must be, in words. */
  expected?: () => string;
  /** `undefined` for a bad value. */
  parse: (value: string) => Value | undefined;
}

const anyText: Attribute<string | null> = { fallback: null, parse: (value) => value };

function choice<const Value extends string, Fallback extends Value | null>(
  values: Value[],
  fallback: Fallback,
) {
  return {
    fallback,
    expected: () => text.expected.anyOf(values),
    parse: (value: string) => values.find((allowed) => allowed === value.toLowerCase()),
  };
}

function wholeNumber(min: number, max: number, fallback: number): Attribute<number> {
  return {
    fallback,
    expected: () => text.expected.wholeNumber(min, max),
    parse: (value) => (/^\d+$/.test(value) && +value >= min && +value <= max ? +value : undefined),
  };
}

const truth = choice(["true", "false"], "true");

const ATTRIBUTES: { [Name in keyof BoardAttributes]: Attribute<BoardAttributes[Name]> } = {
  mode: choice(["view", "play", "analysis", "puzzle"], "view"),
  fen: anyText,
  pgn: anyText,
  src: anyText,
  game: wholeNumber(1, Infinity, 1),
  ply: {
    fallback: null,
    expected: () => text.expected.ply,
    parse: (value) => (value === "last" ? value : wholeNumber(0, Infinity, 0).parse(value)),
  },
  orientation: choice(["white", "black"], null),
  side: choice(["white", "black"], null),
  level: wholeNumber(1, TOP_LEVEL, 3),
  lines: wholeNumber(1, 5, 2),
  arrows: anyText,
  marks: anyText,
  theme: choice(["auto", "light", "dark"], "auto"),
  coordinates: { ...truth, fallback: true, parse: (value) => truth.parse(value)?.includes("true") },
  pieces: {
    fallback: null,
    expected: () => text.expected.pieces,
    parse: (value) => (value.includes("{piece}") ? value : undefined),
  },
};

export type AttributeName = keyof BoardAttributes;

export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as AttributeName[];

/** An empty attribute counts as absent. A bad one gives its default, and the reason for refusing it. */
export function readAttribute(element: Element, name: AttributeName): { value: unknown; refusal?: string } {
  const { fallback, expected, parse } = ATTRIBUTES[name];
  const written = element.getAttribute(name)?.trim();
  const value = written ? parse(written) : fallback;
  if (value !== undefined) return { value };
  return { value: fallback, refusal: text.badValue(name, expected?.() ?? "", written ?? "") };
}
