import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import type { Settings } from "../settings.ts";
import { HOUR, MINUTE, SECOND } from "../time.ts";
import { Allowance } from "./allowance.ts";
import { isAllowedOrigin } from "./origins.ts";

/** In this time an address can renew all of its connections. */
const RENEWAL_MS = 10 * SECOND;
const IPV6_NETWORK_PARTS = 4;

interface Usage {
  connections: number;
  arrivals: Allowance;
  games: Allowance;
  requests: Allowance;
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

/** Decides who may connect or fetch a file, and keeps count for each address. */
export class Doorman {
  connections = 0;
  readonly #usage = new Map<string, Usage>();
  readonly #isProxy: ReturnType<typeof proxyAddress.compile>;

  constructor(private readonly settings: Settings) {
    this.#isProxy = proxyAddress.compile(settings.TRUSTED_PROXIES);
    setInterval(() => this.#tidy(), RENEWAL_MS).unref();
  }

  admit(request: IncomingMessage): Pass | Rejection {
    if (!isAllowedOrigin(request.headers, this.settings))
      return { status: 403, reason: "This origin is not in ALLOWED_ORIGINS" };
    if (this.connections >= this.settings.MAX_CONNECTIONS)
      return { status: 503, reason: "The server is full" };
    const usage = this.#usageOf(request);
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

  mayFetch(request: IncomingMessage): boolean {
    return this.#usageOf(request).requests.take();
  }

  /** Drops the addresses of which there is nothing left to remember. */
  #tidy(): void {
    for (const [network, { connections, ...allowances }] of this.#usage)
      if (connections === 0 && Object.values(allowances).every(({ isFull }) => isFull))
        this.#usage.delete(network);
  }

  #usageOf(request: IncomingMessage): Usage {
    const { MAX_CONNECTIONS_PER_ADDRESS: most, GAMES_PER_HOUR, REQUESTS_PER_MINUTE } = this.settings;
    const network = networkOf(proxyAddress(request, this.#isProxy));
    const usage = this.#usage.get(network) ?? {
      connections: 0,
      arrivals: new Allowance(2 * most, most / RENEWAL_MS),
      games: new Allowance(GAMES_PER_HOUR, GAMES_PER_HOUR / HOUR),
      requests: new Allowance(REQUESTS_PER_MINUTE, REQUESTS_PER_MINUTE / MINUTE),
    };
    this.#usage.set(network, usage);
    return usage;
  }
}
