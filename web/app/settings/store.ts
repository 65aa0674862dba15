import * as v from "valibot";
import { create } from "zustand";
import { note } from "../storage/notes";

export const THEMES = ["system", "light", "dark"] as const;

const schema = v.object({
  theme: v.optional(v.picklist(THEMES), "system"),
  coordinates: v.optional(v.boolean(), true),
  sounds: v.optional(v.boolean(), true),
  haptics: v.optional(v.boolean(), true),
  premoves: v.optional(v.boolean(), true),
  autoQueen: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof schema>;

const stored = note("localStorage", "settings", schema);

export const useSettings = create<Settings>(() => stored.read() ?? v.parse(schema, {}));

export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  stored.write(useSettings.getState());
}

addEventListener("storage", () => useSettings.setState(stored.read() ?? {}));
