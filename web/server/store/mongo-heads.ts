import type { Logger } from "pino";
import type { Collections } from "./mongo-schema.ts";

const REMOVE_AFTER_MS = 200;

interface Place {
  game: string;
  seq: number;
}

/**
 * Removes the heads of entries that others have followed, many in one write and off the path of any move. Losing
 * a removal is harmless: `due` asks for it again when it meets the old head.
 */
export class OldHeads {
  readonly #places: Place[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly entries: Collections["entries"],
    private readonly log: Logger,
  ) {}

  follow(newer: Place[]): void {
    for (const { game, seq } of newer) if (seq > 1) this.#places.push({ game, seq: seq - 1 });
    this.#timer ??= setTimeout(() => void this.remove(), REMOVE_AFTER_MS);
  }

  async remove(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#places.length === 0) return;
    await this.entries
      .updateMany({ $or: this.#places.splice(0) }, { $unset: { head: "" } })
      .catch((error: unknown) => this.log.debug({ err: error }, "Old heads were left"));
  }
}
