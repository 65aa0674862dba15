import * as v from "valibot";
import { MAX_MESSAGE_BYTES, request, requestId, type Request } from "../../protocol/index.ts";

const LONGEST_COMPLAINT = 200;
const withId = v.object({ id: requestId });

export type Parsed = { id: string | null } & ({ request: Request } | { fault: string });

export function parseRequest(text: string): Parsed {
  if (Buffer.byteLength(text) > MAX_MESSAGE_BYTES)
    return { id: null, fault: `A message can have ${MAX_MESSAGE_BYTES} bytes at most.` };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { id: null, fault: "The message is not JSON." };
  }
  const id = v.is(withId, json) ? json.id : null;
  const result = v.safeParse(request, json, { abortEarly: true });
  if (result.success) return { id, request: result.output };
  const [issue] = result.issues;
  return { id, fault: `${v.getDotPath(issue) ?? "message"}: ${issue.message}`.slice(0, LONGEST_COMPLAINT) };
}
