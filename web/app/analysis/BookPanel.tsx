import type { BookMove } from "jackdaw-chess";
import { useEffect, useState } from "react";
import { text } from "../text";
import { analysis } from "./open";
import { useAnalysis } from "./store";
import { analysisText } from "./text";

const words = analysisText.book;

export function BookPanel({ fen }: { fen: string }) {
  const opening = useAnalysis((state) => state.opening);
  const [found, setFound] = useState<{ fen: string; moves: BookMove[] | null } | null>(null);
  useEffect(() => {
    let current = true;
    void analysis()
      ?.chess.getBookMoves()
      .catch(() => null)
      .then((moves) => current && setFound({ fen, moves }));
    return () => {
      current = false;
    };
  }, [fen]);
  const moves = found?.fen === fen ? found.moves : undefined;
  const total = moves?.reduce((sum, { weight }) => sum + weight, 0) || 1;

  return (
    <div className="book">
      <h2>
        {opening && <span className="tag">{opening.eco}</span>} {opening?.name ?? words.unnamed}
      </h2>
      {moves === null && <p className="error-text">{text.errors.bookNotRead}</p>}
      {moves?.length === 0 && <small>{words.none}</small>}
      <ul aria-label={words.moves}>
        {moves?.map(({ uci, san, weight }) => (
          <li key={uci}>
            <button className="tappable" onClick={() => analysis()?.play(uci)}>
              <strong>{san}</strong>
              <span style={{ backgroundSize: `${(100 * weight) / total}% 100%` }} />
              <small>{words.share((100 * weight) / total)}</small>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
