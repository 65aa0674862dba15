// Callers may be plain JavaScript, and WebAssembly would turn a wrong argument into some number without a word.

const LONGEST_SHOWN = 40;

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_SHOWN));
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  return typeof value;
}

export function mustBe(name: string, expected: string, value: unknown): string {
  return `${name} must be ${expected}, not ${show(value)}`;
}

/** Why `value` cannot be passed on as text; `""` if it can. */
export function textFailure(name: string, value: unknown, longest: number): string {
  if (typeof value !== "string") return mustBe(name, "a string", value);
  return value.length > longest ? `${name} is too long: the limit is ${longest} characters` : "";
}

/** Why `value` is not a whole number in the range; `""` if it is. */
export function rangeFailure(name: string, value: number, least: number, most: number): string {
  const fits = Number.isInteger(value) && value >= least && value <= most;
  return fits ? "" : mustBe(name, `a whole number from ${least} to ${most}`, value);
}

export function checkText(name: string, value: string, longest = Infinity): string {
  const failure = textFailure(name, value, longest);
  if (failure !== "") throw typeof value === "string" ? new RangeError(failure) : new TypeError(failure);
  return value;
}

export function checkBoolean(name: string, value: boolean): boolean {
  if (typeof value !== "boolean") throw new TypeError(mustBe(name, "true or false", value));
  return value;
}

export function checkObject<T>(name: string, value: T): T {
  if (typeof value !== "object" || value === null) throw new TypeError(mustBe(name, "an object", value));
  return value;
}

export function checkArray<T>(name: string, value: readonly T[]): readonly T[] {
  if (!Array.isArray(value)) throw new TypeError(mustBe(name, "an array", value));
  return value as readonly T[];
}

export function checkSquare(name: string, value: string): string {
  if (!/^[a-h][1-8]$/.test(checkText(name, value))) throw new RangeError(mustBe(name, 'such as "e4"', value));
  return value;
}

export function checkNumber(name: string, value: number, least = -Infinity, most = Infinity): number {
  if (typeof value !== "number") throw new TypeError(mustBe(name, "a number", value));
  if (!Number.isFinite(value)) throw new RangeError(mustBe(name, "a finite number", value));
  if (value < least) throw new RangeError(mustBe(name, `at least ${least}`, value));
  if (value > most) throw new RangeError(mustBe(name, `at most ${most}`, value));
  return value;
}

export function checkInteger(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(checkNumber(name, value, least, most))) {
    throw new RangeError(mustBe(name, "a whole number", value));
  }
  return value;
}

export function isWhite(side: unknown): boolean {
  if (side !== "white" && side !== "black")
    throw new TypeError(mustBe("The side", '"white" or "black"', side));
  return side === "white";
}

/** `instanceof` would refuse bytes from another frame or a test runner's sandbox. */
export function asBytes(value: unknown): Uint8Array | null {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return Object.prototype.toString.call(value) === "[object ArrayBuffer]"
    ? new Uint8Array(value as ArrayBuffer)
    : null;
}

/** The largest PGN file or book. WebAssembly memory never shrinks, so this is kept from the module. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;

export const overFileLimit = (name: string) => `${name} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`;
