/**
 * A `ref` for what takes the place of the control that was just used. A keyboard or screen reader goes on from there,
 * and not from the top of the page. Focus that is still on something stays.
 */
export function claimFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** A `ref` for the likely answer to a question that interrupts play. The focus goes back once it has gone. */
export function borrowFocus(element: HTMLElement | null): () => void {
  const owner = document.activeElement;
  element?.focus({ preventScroll: true });
  return () => queueMicrotask(() => claimFocus(owner as HTMLElement | null));
}
