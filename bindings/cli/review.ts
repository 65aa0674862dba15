import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { MAX_FILE_BYTES, overFileLimit } from "../api/arguments.js";
import { createChess, readPgn, type PgnError, type PgnGame, type Review } from "../api/index.js";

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

function describeFault(file: string, { game, line, column, message }: PgnError): string {
  return printable(`${file}:${line}:${column}: game ${game}: ${message}`);
}

/** Stops at the limit, since a pipe may have no end. */
async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === "-"
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new Error(overFileLimit(file));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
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
  const games = await readPgn(await readInput(file));
  const [first] = games;
  if (!first) throw new Error(`${file} holds no game`);
  // Such a file is no PGN, and must not come out again, or replace the output, as if it were.
  if (first.error && games.every(({ error, plies }) => error && plies === 0))
    throw new Error(describeFault(file, first.error));
  // Finds out before the work, not after it, that the result cannot be saved.
  if (values.output) await writeFile(values.output, "", { flag: "a" });

  const results: ReviewedGame[] = [];
  for (const [index, game] of games.entries()) {
    const { tags, error } = game;
    if (error) {
      console.error(describeFault(file, error));
      process.exitCode = 1;
    }
    const title = printable(
      `Game ${index + 1} of ${games.length}, ${tags.White ?? "?"} - ${tags.Black ?? "?"}`,
    );
    const result = await reviewGame(game, title);
    // Annotating would drop all that follows the fault, so a broken game's text stays as it was.
    if (error) result.pgn = `${game.pgn.trim()}\n`;
    // A long run that is interrupted keeps the games that it has finished.
    if (values.json || values.output) results.push(result);
    else process.stdout.write(`${result.pgn}\n`);
  }

  const text = values.json
    ? `${JSON.stringify(results, null, 2)}\n`
    : results.map(({ pgn }) => `${pgn}\n`).join("");
  if (values.output) await writeFile(values.output, text);
  else process.stdout.write(text);
}
