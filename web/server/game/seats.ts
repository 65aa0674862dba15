import { createHash } from "node:crypto";
import type { Color } from "../../protocol/index.ts";

export const COLORS = ["white", "black"] as const;
const GAME_ID_LENGTH = 12;

export const opposite = (color: Color): Color => (color === "white" ? "black" : "white");

const digest = (text: string) => createHash("sha256").update(text).digest("base64url");

/** Stands for a token. Tokens themselves are never kept, so a copy of the store takes nobody's seat. */
export const holderOf = (token: string): string => digest(`seat ${token}`);

/** The same secret names the same game, which makes it harmless to create one twice. */
export const gameIdFrom = (secret: string): string => digest(`game ${secret}`).slice(0, GAME_ID_LENGTH);
