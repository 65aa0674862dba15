import { nanoid } from "nanoid";

export const newToken = (): string => nanoid(32);
export const newRequestId = (): string => nanoid(12);
