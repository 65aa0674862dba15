import { useEffect, useRef, useState } from "react";
import { InputError } from "../errors";
import { readBook, removeBook, storeBook } from "../storage/book";
import type { Book } from "../storage/book";
import { text } from "../text";

export function BookRow() {
  const pickerRef = useRef<HTMLInputElement>(null);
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
      <button
        className="button"
        onClick={() => (book ? change(removeBook().then(() => undefined)) : pickerRef.current?.click())}
      >
        {book ? text.settings.removeBook : text.settings.chooseBook}
      </button>
      {/* No `accept`: iOS greys out every file whose extension it does not know. */}
      <input
        ref={pickerRef}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) change(storeBook(file));
          target.value = "";
        }}
      />
    </div>
  );
}
