import type { GameHandle } from "../rules/types.js";
import {
  checkArray,
  checkInteger,
  checkNumber,
  checkObject,
  checkSquare,
  checkText,
  mustBe,
} from "./arguments.js";
import type { Annotation, NodeEvaluation, NodeId, ShapeColor } from "./types.js";

type Edit = (game: GameHandle) => void;

const LONGEST_COMMENT = 2 ** 20;
const MAX_CLOCK_MS = 2 ** 31 - 1;
const MAX_SCORE = 999_999;
const COLOR_LETTERS = new Map<ShapeColor, string>([
  ["green", "G"],
  ["red", "R"],
  ["blue", "B"],
  ["yellow", "Y"],
]);

function spellShape(color: ShapeColor, ...squares: string[]): string {
  const letter = COLOR_LETTERS.get(color);
  if (!letter) throw new RangeError(mustBe("A shape's color", "green, red, blue or yellow", color));
  return letter + squares.map((square) => checkSquare("A shape's square", square)).join("");
}

/** Checks every part before any is applied, so that a bad one changes nothing. */
export function annotationEdits(id: NodeId, annotation: Partial<Annotation>): Edit[] {
  const command =
    (name: string, args: string[] = []): Edit =>
    (game) =>
      game.setCommand(id, name, args.join());

  function prose(text: string, before: boolean): Edit {
    checkText("The comment", text, LONGEST_COMMENT);
    return (game) => game.setComment(id, text, before);
  }

  function glyphs(nags: number[]): Edit {
    const bytes = Uint8Array.from(checkArray("nags", nags), (nag) => checkInteger("A glyph", nag, 0, 255));
    return (game) => game.setNags(id, bytes);
  }

  function clock(ms: number): Edit {
    checkNumber("clockMs", ms, 0, MAX_CLOCK_MS);
    return (game) => game.setClock(id, ms);
  }

  function score({ centipawns, mate }: NodeEvaluation): Edit {
    const isMate = typeof mate === "number";
    const value = checkInteger(
      "The evaluation",
      (isMate ? mate : centipawns) as number,
      -MAX_SCORE,
      MAX_SCORE,
    );
    return (game) => game.setScore(id, value, isMate);
  }

  const { commentBefore, comment, nags, clockMs, evaluation, arrows, circles } = checkObject(
    "The annotation",
    annotation,
  );
  if (id === 0 && commentBefore)
    throw new RangeError("The start position has no move to put a comment before");
  // Each command goes to the front, so this is the reverse of their order in the comment.
  return [
    commentBefore !== undefined && prose(commentBefore, true),
    comment !== undefined && prose(comment, false),
    nags !== undefined && glyphs(nags),
    arrows !== undefined &&
      command(
        "cal",
        checkArray("arrows", arrows).map(({ color, from, to }) => spellShape(color, from, to)),
      ),
    circles !== undefined &&
      command(
        "csl",
        checkArray("circles", circles).map(({ color, square }) => spellShape(color, square)),
      ),
    clockMs !== undefined && (clockMs === null ? command("clk") : clock(clockMs)),
    evaluation !== undefined && (evaluation === null ? command("eval") : score(evaluation)),
  ].filter((edit) => edit !== false);
}
