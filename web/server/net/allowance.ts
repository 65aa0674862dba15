/** A token bucket: it holds up to `burst`, and fills at `perMs`. */
export class Allowance {
  #left: number;
  #at = Date.now();

  constructor(
    private readonly burst: number,
    private readonly perMs: number,
  ) {
    this.#left = burst;
  }

  get isFull(): boolean {
    return this.#refill() >= this.burst;
  }

  take(cost = 1): boolean {
    if (this.#refill() < cost) return false;
    this.#left -= cost;
    return true;
  }

  /** For a cost that is known only afterwards. It can leave a debt. */
  spend(cost: number): void {
    this.#left = this.#refill() - cost;
  }

  #refill(): number {
    const now = Date.now();
    this.#left = Math.min(this.burst, this.#left + Math.max(0, now - this.#at) * this.perMs);
    this.#at = now;
    return this.#left;
  }
}
