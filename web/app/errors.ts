/** Something the user gave cannot be used. Its message is fit to show as it is. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}
