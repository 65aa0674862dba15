/** Raise it with any change that an older app or server would misread. */
export const PROTOCOL = 1;

/** Relative to the server's address. The socket's query names the app's protocol: `online/socket?protocol=1`. */
export const SOCKET_PATH = "online/socket";
/** Beside the app's page. It holds `{ "server": ADDRESS }`, relative to the page, or `{ "server": null }`. */
export const DISCOVERY_PATH = "online.json";

export const MAX_MESSAGE_BYTES = 4096;
/** How many games one connection can have open, or list at once. */
export const MAX_GAMES_AT_ONCE = 50;
/** For each player in one game. It bounds both pestering and the log. */
export const MAX_OFFERS = 30;
/** How long a player must have been gone from a timed game before the opponent can claim it. */
export const CLAIM_AFTER_MS = 60_000;

export const INITIAL_MS = { min: 3000, max: 600 * 60_000 };
export const INCREMENT_MS = { min: 0, max: 180_000 };
