import type { Color, MoveLabel, Review, ReviewedMove } from "jackdaw-chess";
import * as v from "valibot";
import { addAbsent, database } from "./database";
import { LIBRARY_FORMAT, puzzleSchema } from "./formats";
import type { Puzzle } from "./formats";

const SERIOUS: MoveLabel[] = ["mistake", "blunder", "missedMate"];
const DAY_MS = 24 * 60 * 60 * 1000;
/** Each solution in a row makes the wait for the next this many times as long. */
const SPACING = 3;
const MAX_WAIT_DAYS = 365;

/** Those due soonest come first. */
export async function listPuzzles(): Promise<Puzzle[]> {
  const values = await (await database()).getAll("puzzles");
  return values.filter((value) => v.is(puzzleSchema, value)).sort((a, b) => a.dueAt - b.dueAt);
}

/** The moves of one side that are worth a second try. */
export function mistakesOf({ moves }: Review, side: Color): ReviewedMove[] {
  return moves.filter(({ color, label }) => color === side && SERIOUS.includes(label));
}

export function puzzlesOf(gameId: string, review: Review, side: Color): Puzzle[] {
  return mistakesOf(review, side).map((mistake) => ({
    format: LIBRARY_FORMAT,
    id: `${gameId} ${mistake.fenBefore} ${mistake.uci}`,
    gameId,
    mistake,
    streak: 0,
    dueAt: Date.now(),
  }));
}

/** A puzzle that is there already keeps its schedule. */
export async function addPuzzles(puzzles: Puzzle[]): Promise<void> {
  await addAbsent("puzzles", puzzles);
}

/** A puzzle solved at the first try comes back after a day, then ever later; any other stays due. */
export function afterAttempt(puzzle: Puzzle, solved: boolean, now: number): Puzzle {
  const days = solved ? Math.min(SPACING ** puzzle.streak, MAX_WAIT_DAYS) : 0;
  return { ...puzzle, streak: solved ? puzzle.streak + 1 : 0, dueAt: now + days * DAY_MS };
}

export async function writePuzzle(puzzle: Puzzle): Promise<void> {
  await (await database()).put("puzzles", puzzle);
}
