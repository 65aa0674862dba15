import { createElement, useEffect, useState } from "react";
import type { Attributes } from "./snippets";
import { text } from "./text";

/** The built widget, loaded as any other page would load it. */
export function Preview({ attributes, base }: { attributes: Attributes; base: string }) {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    import(/* @vite-ignore */ new URL("jackdaw-board.js", base).href).catch(() => setFailed(true));
  }, [base]);

  if (failed) {
    return (
      <p className="embed-warning" role="alert">
        {text.previewFailed}
      </p>
    );
  }
  // A new element each time, so that what was tried on the last one does not linger.
  return createElement("jackdaw-board", { key: JSON.stringify(attributes), ...attributes });
}
