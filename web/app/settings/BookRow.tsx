import { useEffect, useState } from "react";
import { InputError } from "../errors";
import { readBook, removeBook, storeBook } from "../storage/book";
import type { Book } from "../storage/book";
import { text } from "../text";
import { FileButton } from "../ui/FileButton";

export function BookRow() {
  const [book, setBook] = useState<Book>();
  const [error, setError] = useState<string | null>(null);

  useEffect(() => {
    readBook().then(setBook, () => setError(text.errors.bookNotRead));
  }, []);

  const change = (changing: Promise<Book | undefined>) => {
    setError(null);
    changing.then(setBook, (cause: unknown) =>
      setError(cause instanceof InputError ? cause.message : text.errors.bookNotSaved),
    );
  };

  return (
    <div className="row">
      <div className="grow">
        {book ? book.name : text.settings.builtInBook}
        <small>{book ? text.settings.ownBookNote(book.bytes.byteLength) : text.settings.bookNote}</small>
        {error && (
          <p className="error-text" role="alert">
            {error}
          </p>
        )}
      </div>
      {book ? (
        <button className="button" onClick={() => change(removeBook().then(() => undefined))}>
          {text.settings.removeBook}
        </button>
      ) : (
        <FileButton onPick={([file]) => change(storeBook(file))}>{text.settings.chooseBook}</FileButton>
      )}
    </div>
  );
}
