import { CHECKPOINT_EVERY_MS, draftCheckpoint } from "../../storage/checkpoints";

/** The time that one draft may take. It runs down only while the game goes on, and outlasts a reload. */
export class DraftWindow {
  readonly #checkpoint: ReturnType<typeof draftCheckpoint>;
  #halt: (() => void) | null = null;

  constructor(gameId: string) {
    this.#checkpoint = draftCheckpoint(gameId);
  }

  /** For the draft that is due after `ply` actions. Returns when it will close, by `Date.now()`. */
  run(ply: number, windowMs: number, onClosed: () => void): number {
    this.stop();
    const noted = this.#checkpoint.read();
    const spentMs = noted?.ply === ply ? noted.spentMs : 0;
    const opened = Date.now() - spentMs;
    const note = () => this.#checkpoint.write({ ply, spentMs: Date.now() - opened });
    const noting = setInterval(note, CHECKPOINT_EVERY_MS);
    const closing = setTimeout(onClosed, Math.max(windowMs - spentMs, 0));
    this.#halt = () => {
      clearInterval(noting);
      clearTimeout(closing);
      note();
    };
    return opened + windowMs;
  }

  stop(): void {
    this.#halt?.();
    this.#halt = null;
  }

  /** For the next draft. */
  renew(): void {
    this.stop();
    this.#checkpoint.clear();
  }
}
