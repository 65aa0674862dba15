import type { RefusalCode } from "../protocol/index.ts";

/** Why a request is turned down. Its message is for the sender. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}
