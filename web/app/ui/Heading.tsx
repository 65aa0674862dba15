import { useEffect } from "react";
import { text } from "../text";
import { claimFocus } from "./claim-focus";

/** A screen's heading. It names the browser's tab too, and is where a screen reader arrives. */
export function Heading({ className, children }: { className?: string; children: string }) {
  useEffect(() => {
    const { name } = text.app;
    document.title = children === name ? name : `${children} · ${name}`;
  }, [children]);
  return (
    <h1 className={className} tabIndex={-1} ref={claimFocus}>
      {children}
    </h1>
  );
}
