import { InputError } from "../errors";
import { withChess } from "../game/with-chess";
import { errorText } from "../text";
import { database } from "./database";

/** A book is held in memory whole, beside the engine, on a phone. */
const MAX_BOOK_MB = 32;

export interface Book {
  name: string;
  bytes: ArrayBuffer;
}

export async function readBook(): Promise<Book | undefined> {
  return (await database()).get("files", "book");
}

/** Keeps a Polyglot book if the library accepts it; otherwise the previous book stays. */
export async function storeBook(file: File): Promise<Book> {
  if (file.size > MAX_BOOK_MB * 2 ** 20) {
    throw new InputError(errorText.badBook(errorText.bookTooLarge(MAX_BOOK_MB)));
  }
  const book = { name: file.name, bytes: await file.arrayBuffer() };
  const cause = await withChess((chess) => (chess.loadBook(book.bytes) ? null : chess.getLastError()));
  if (cause !== null) throw new InputError(errorText.badBook(cause));
  await (await database()).put("files", book, "book");
  return book;
}

export async function removeBook(): Promise<void> {
  await (await database()).delete("files", "book");
}
