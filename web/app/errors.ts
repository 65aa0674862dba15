/** Something the user gave cannot be used. Its message is fit to show as it is. */
export class InputError extends Error {
  override name = "InputError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** A message for the user: an {@link InputError}'s own, or any other's inside `frame`. */
export function explain(error: unknown, frame: (cause: string) => string): string {
  // By name, since an error from a worker has lost its class.
  return error instanceof Error && error.name === "InputError" ? error.message : frame(messageOf(error));
}
