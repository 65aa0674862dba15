import { text } from "../text";
import { claimFocus } from "./claim-focus";

/** A screen's heading. It names the browser's tab too, and is where a screen reader arrives. */
export function Heading({ className, children }: { className?: string; children: string }) {
  const { name } = text.app;
  return (
    <>
      <title>{children === name ? name : `${children} · ${name}`}</title>
      <h1 className={className} tabIndex={-1} ref={claimFocus}>
        {children}
      </h1>
    </>
  );
}
