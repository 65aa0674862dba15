import pino, { type DestinationStream, type Logger } from "pino";

/** MongoDB's errors also carry the documents that were being written, with their seats' hashes. */
function summarize(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { type, message, stack } = pino.stdSerializers.err(error);
  return { type, message, stack, code: "code" in error ? error.code : undefined };
}

export const createLog = (level: string, output: DestinationStream): Logger =>
  pino({ level, serializers: { err: summarize } }, output);
