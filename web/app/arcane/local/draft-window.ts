/** The time that one draft may take. It runs down only while the game goes on. */
export class DraftWindow {
  #spentMs = 0;
  #since: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Returns when it will close, by `Date.now()`. */
  run(windowMs: number, onClosed: () => void): number {
    this.stop();
    const leftMs = windowMs - this.#spentMs;
    this.#since = Date.now();
    this.#timer = setTimeout(onClosed, leftMs);
    return this.#since + leftMs;
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (this.#since !== null) this.#spentMs += Date.now() - this.#since;
    this.#since = null;
  }

  /** For the next draft. */
  renew(): void {
    this.stop();
    this.#spentMs = 0;
  }
}
