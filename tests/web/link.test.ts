import { expect, test } from "vitest";
import { parseLink } from "../../web/app/game/link";

test("a link names the level, the user's colour and the position", () => {
  expect(parseLink("level=7&color=black&fen=k7/8/8/8/8/8/8/KR6+w+-+-+0+1")).toEqual({
    opponent: { kind: "computer", color: "white", strength: { level: 7 } },
    control: null,
    start: { kind: "fen", fen: "k7/8/8/8/8/8/8/KR6 w - - 0 1" },
  });
});

test("a link names two players, a clock and a Chess960 position", () => {
  const each = { initialMs: 90_000, incrementMs: 2000 };
  expect(parseLink("opponent=human&minutes=1.5&increment=2&variant=chess960&position=0")).toEqual({
    opponent: { kind: "human" },
    control: { white: each, black: each },
    start: { kind: "chess960", number: 0 },
  });
});

test.for([
  "level=0",
  "level=13",
  "level=2.5",
  "level=",
  "depth=65",
  "color=red",
  "minutes=0",
  "minutes=1e2",
  "variant=atomic",
])("%s is refused by name", (query) => {
  expect(() => parseLink(query)).toThrow(`“${query.split("=")[0]}” must be`);
});
