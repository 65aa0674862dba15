// The words of a diagram and of refusals. Those of the panel load with it, from panel/text.ts.
const MAX_QUOTED = 40;

const quote = (value: string) => `"${value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value}"`;
const anyOf = (values: readonly string[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(values);

export const text = {
  failed: "This chess board cannot be shown.",
  tryAgain: "Try again",
  loading: "Loading…",
  badValue: (name: string, expected: string, value: string) =>
    `${name} must be ${expected}, not ${quote(value)}.`,
  expected: {
    anyOf,
    wholeNumber: (min: number, max: number) =>
      `a whole number from ${min}${max < Infinity ? ` to ${max}` : ""}`,
    ply: 'a whole number or "last"',
    placement: "eight ranks of eight squares",
    arrows: 'a list such as "e2e4 red:g1f3"',
    marks: 'a list such as "e4 blue:d5"',
    pieces: "an address with {piece} in it",
  },
};
