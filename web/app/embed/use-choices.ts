import { createChess, unpackGame } from "jackdaw-chess";
import { useEffect, useState } from "react";
import { messageOf } from "../errors";
import { DEFAULT_CHOICES } from "./snippets";
import type { EmbedChoices } from "./snippets";
import { text } from "./text";

async function detectFormat(source: string): Promise<"fen" | "pgn"> {
  const chess = await createChess();
  const format = source.trim() === "" ? "fen" : chess.detectFormat(source);
  chess.dispose();
  return format;
}

/** The form's state, which starts from the position or game in the screen's link. */
export function useChoices(query: string) {
  const [link] = useState(() => new URLSearchParams(query));
  const [choices, setChoices] = useState({ ...DEFAULT_CHOICES, source: link.get("fen") ?? "" });
  const [read, setRead] = useState<{ source: string; format: "fen" | "pgn" }>({
    source: choices.source,
    format: "fen",
  });
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    const game = link.get("game");
    if (game === null) return;
    unpackGame(game).then(
      (source) => setChoices((before) => ({ ...before, source })),
      (error) => setProblem(text.badLink(messageOf(error))),
    );
  }, [link]);

  const { source } = choices;
  useEffect(() => {
    let isCurrent = true;
    detectFormat(source).then(
      (format) => isCurrent && setRead({ source, format }),
      (error) => setProblem(messageOf(error)),
    );
    return () => {
      isCurrent = false;
    };
  }, [source]);

  const change = (changed: Partial<EmbedChoices>) => {
    setChoices({ ...choices, ...changed });
    setProblem(null);
  };
  return { choices, read, problem, change };
}
