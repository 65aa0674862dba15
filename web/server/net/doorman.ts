import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import type { Settings } from "../settings.ts";
import { HOUR, SECOND } from "../time.ts";
import { Allowance } from "./allowance.ts";

/** In this time an address can renew all of its connections. */
const RENEWAL_MS = 10 * SECOND;
const IPV6_NETWORK_PARTS = 4;

interface Usage {
  connections: number;
  arrivals: Allowance;
  games: Allowance;
}

export interface Pass {
  mayCreate(): boolean;
  release(): void;
}

export interface Rejection {
  status: number;
  reason: string;
}

/** One household has a whole IPv6 network to choose from. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return "parts" in parsed ? parsed.parts.slice(0, IPV6_NETWORK_PARTS).join(":") : parsed.toString();
}

/** Decides who may connect, and keeps count for each address. */
export class Doorman {
  connections = 0;
  readonly #usage = new Map<string, Usage>();
  readonly #isProxy: ReturnType<typeof proxyAddress.compile>;

  constructor(private readonly settings: Settings) {
    this.#isProxy = proxyAddress.compile(settings.TRUSTED_PROXIES);
  }

  admit(request: IncomingMessage): Pass | Rejection {
    if (!this.#isAllowedOrigin(request))
      return { status: 403, reason: "This origin is not in ALLOWED_ORIGINS" };
    if (this.connections >= this.settings.MAX_CONNECTIONS)
      return { status: 503, reason: "The server is full" };
    const usage = this.#usageOf(networkOf(proxyAddress(request, this.#isProxy)));
    if (usage.connections >= this.settings.MAX_CONNECTIONS_PER_ADDRESS || !usage.arrivals.take())
      return { status: 429, reason: "Too many connections from this address" };
    usage.connections++;
    this.connections++;
    return {
      mayCreate: () => usage.games.take(),
      release: () => {
        usage.connections--;
        this.connections--;
      },
    };
  }

  /** Drops the addresses of which there is nothing left to remember. */
  tidy(): void {
    for (const [network, { connections, arrivals, games }] of this.#usage)
      if (connections === 0 && arrivals.isFull && games.isFull) this.#usage.delete(network);
  }

  /** Every browser names the page's origin, so a request without one is from a program. */
  #isAllowedOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || this.settings.ALLOWED_ORIGINS.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host;
  }

  #usageOf(network: string): Usage {
    const { MAX_CONNECTIONS_PER_ADDRESS: most, GAMES_PER_HOUR } = this.settings;
    const usage = this.#usage.get(network) ?? {
      connections: 0,
      arrivals: new Allowance(2 * most, most / RENEWAL_MS),
      games: new Allowance(GAMES_PER_HOUR, GAMES_PER_HOUR / HOUR),
    };
    this.#usage.set(network, usage);
    return usage;
  }
}
