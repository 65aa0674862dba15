import { homedir } from "node:os";
import path from "node:path";
import proxyAddress from "proxy-addr";
import * as v from "valibot";

const count = (fallback: number) =>
  v.optional(
    v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/, "must be a whole number above 0"), v.transform(Number)),
    String(fallback),
  );

const list = v.pipe(
  v.string(),
  v.transform((text) => text.split(/[\s,]+/).filter(Boolean)),
);

const isOrigin = (text: string) => URL.canParse(text) && `${new URL(text).origin}/` === new URL(text).href;

function areAddresses(addresses: string[]): boolean {
  try {
    proxyAddress.compile(addresses);
    return true;
  } catch {
    return false;
  }
}

const schema = v.object({
  HOST: v.optional(v.string()),
  JACKDAW_DATA: v.string(),
  MONGODB_URI: v.optional(
    v.pipe(v.string(), v.regex(/^mongodb(\+srv)?:\/\//, "must start with mongodb:// or mongodb+srv://")),
  ),
  ALLOWED_ORIGINS: v.optional(
    v.pipe(
      list,
      v.everyItem(isOrigin, "must list origins, such as https://chess.example, with no path"),
      v.mapItems((text) => new URL(text).origin),
    ),
    "",
  ),
  TRUSTED_PROXIES: v.optional(
    v.pipe(list, v.check(areAddresses, 'must list addresses, subnets or "loopback"')),
    "",
  ),
  MAX_CONNECTIONS: count(10_000),
  MAX_CONNECTIONS_PER_ADDRESS: count(100),
  MAX_OPEN_GAMES: count(100_000),
  GAMES_PER_HOUR: count(60),
  REQUESTS_PER_MINUTE: count(10_000),
  KEEP_DAYS: count(90),
  LOG_LEVEL: v.optional(
    v.picklist(["debug", "info", "warn", "error", "silent"], "must be debug, info, warn, error or silent"),
    "info",
  ),
});

export type Settings = v.InferOutput<typeof schema>;

/** An empty variable counts as unset. An error never quotes a value, which may hold a password. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value?.trim()));
  given.JACKDAW_DATA ??= path.join(given.XDG_DATA_HOME ?? path.join(homedir(), ".local/share"), "jackdaw");
  const result = v.safeParse(schema, given);
  if (result.success) return result.output;
  throw new Error(result.issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}`).join("; "));
}
