import * as v from "valibot";
import { InputError } from "../../errors";
import { importText } from "../text";

export type Service = keyof typeof importText.services;

/** What lichess asks for after a 429. chess.com names no time, and gets the same. */
const BACK_OFF_MS = 60_000;

const blockedUntil = new Map<Service, number>();

interface RequestOptions {
  accept: string;
  /** The message for a 404 or 410. */
  missing: string;
  signal: AbortSignal;
}

/** A request without credentials. Every failure becomes an {@link InputError} that names the service. */
export async function request(service: Service, url: string, { accept, missing, signal }: RequestOptions) {
  const waitMs = (blockedUntil.get(service) ?? 0) - Date.now();
  if (waitMs > 0) throw new InputError(importText.rateLimited(service, waitMs));
  const options = { headers: { Accept: accept }, credentials: "omit", signal } as const;
  const response = await fetch(url, options).catch(() => {
    throw new InputError(importText.unreachable(service));
  });
  if (response.ok) return response;
  if (response.status === 404 || response.status === 410) throw new InputError(missing);
  if (response.status !== 429) throw new InputError(importText.refused(service, response.status));
  blockedUntil.set(service, Date.now() + BACK_OFF_MS);
  throw new InputError(importText.rateLimited(service, BACK_OFF_MS));
}

export function parseReply<Schema extends v.GenericSchema>(service: Service, schema: Schema, json: string) {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  if (!result.success) throw new InputError(importText.garbled(service));
  return result.output;
}
