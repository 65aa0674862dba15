import { readFile, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { createChess, readPgn, type PgnGame, type Review } from "../api/index.js";

interface ReviewedGame {
  tags: Record<string, string>;
  pgn: string;
  review: Review;
  error: PgnGame["error"];
}

/** A name from a file must not move the cursor or recolour the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

async function reviewGame({ tags, pgn, error }: PgnGame, title: string): Promise<ReviewedGame> {
  const chess = await createChess();
  chess.salvagePGN(pgn);
  const review = await chess.review({
    onProgress: ({ moves, total }) =>
      process.stderr.isTTY && process.stderr.write(`${title}: ${moves.length}/${total}\r`),
  });
  chess.annotate(review);
  const annotated = chess.getPGN();
  chess.dispose();
  const [white, black] = [review.white, review.black].map(({ accuracy }) =>
    accuracy === null ? "-" : `${accuracy}%`,
  );
  console.error(`${title}: accuracy ${white} and ${black}`);
  return { tags, pgn: annotated, review, error };
}

/** Writes annotated PGN, or JSON. A broken game is reviewed up to its fault, and makes the exit status 1. */
export async function reviewFile(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: "boolean" }, output: { type: "string", short: "o" } },
    allowPositionals: true,
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new Error("review takes one PGN file");
  const games = await readPgn(await readFile(file));
  if (games.length === 0) throw new Error(`${file} holds no game`);
  // Finds out before the work, not after it, that the result cannot be saved.
  if (values.output) await writeFile(values.output, "", { flag: "a" });

  const results: ReviewedGame[] = [];
  for (const [index, game] of games.entries()) {
    const { tags, error } = game;
    if (error) {
      console.error(printable(`${file}:${error.line}:${error.column}: game ${index + 1}: ${error.message}`));
      process.exitCode = 1;
    }
    const title = printable(
      `Game ${index + 1} of ${games.length}, ${tags.White ?? "?"} - ${tags.Black ?? "?"}`,
    );
    const result = await reviewGame(game, title);
    // Annotating would drop all that follows the fault, so a broken game's text stays as it was.
    results.push(error ? { ...result, pgn: `${game.pgn.trim()}\n` } : result);
  }

  const text = values.json
    ? `${JSON.stringify(results, null, 2)}\n`
    : results.map(({ pgn }) => pgn).join("\n");
  if (values.output) await writeFile(values.output, text);
  else process.stdout.write(text);
}
