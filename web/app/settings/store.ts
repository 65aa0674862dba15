import * as v from "valibot";
import { create } from "zustand";
import { note } from "../storage/notes";
import { whole } from "../storage/record";

export const THEMES = ["system", "light", "dark"] as const;
export const MAX_ENGINE_LINES = 5;
export const MAX_THREADS = 32;
export const HASH_SIZES_MB = [16, 32, 64, 128] as const;

const schema = v.object({
  theme: v.optional(v.picklist(THEMES), "system"),
  coordinates: v.optional(v.boolean(), true),
  sounds: v.optional(v.boolean(), true),
  haptics: v.optional(v.boolean(), true),
  premoves: v.optional(v.boolean(), true),
  autoQueen: v.optional(v.boolean(), false),
  coach: v.optional(v.boolean(), false),
  liveAnalysis: v.optional(v.boolean(), true),
  engineArrows: v.optional(v.boolean(), true),
  engineLines: v.optional(whole(1, MAX_ENGINE_LINES), 2),
  /** Without these two, the library chooses for the device. */
  threads: v.optional(whole(1, MAX_THREADS)),
  hashMb: v.optional(v.picklist(HASH_SIZES_MB)),
  /** The user's names there, by which a review faces their side. */
  lichess: v.optional(v.string(), ""),
  chesscom: v.optional(v.string(), ""),
  /** And in PGN files, with ";" between them. */
  names: v.optional(v.string(), ""),
  /** Players whom the user has said they are not. */
  strangers: v.optional(v.array(v.string()), []),
});

export type Settings = v.InferOutput<typeof schema>;

const stored = note("localStorage", "settings", schema);

export const useSettings = create<Settings>(() => stored.read() ?? v.parse(schema, {}));

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  stored.write(useSettings.getState());
}

/** Takes up what another tab, or a restored backup, has stored. */
export function reloadSettings(): void {
  useSettings.setState(stored.read() ?? {});
}

addEventListener("storage", reloadSettings);
