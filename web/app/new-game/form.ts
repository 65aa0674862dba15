import * as v from "valibot";
import { opposite, randomChess960, randomColor, timeControl } from "../game/setup";
import type { GameSetup, Start } from "../game/setup";
import { note } from "../storage/notes";
import { byColor, MAX_LEVEL, whole } from "../storage/record";

/** Minutes and increment. */
export const CLOCK_PRESETS = ["1+0", "3+2", "5+0", "10+0", "15+10", "30+0"] as const;

export const formSchema = v.object({
  opponent: v.picklist(["computer", "human"]),
  level: v.union([whole(1, MAX_LEVEL), v.literal("depth")]),
  depth: v.number(),
  color: v.picklist(["white", "random", "black"]),
  clock: v.picklist(["none", ...CLOCK_PRESETS, "custom"]),
  customTime: byColor(v.object({ minutes: v.number(), increment: v.number() })),
  timeOdds: v.boolean(),
  position: v.picklist(["standard", "chess960", "fen"]),
  chess960Number: v.optional(v.number()),
  fen: v.string(),
});

export type NewGameForm = v.InferOutput<typeof formSchema>;

export type ClockForm = Pick<NewGameForm, "clock" | "customTime" | "timeOdds">;

export interface FieldsProps<Form = NewGameForm> {
  form: Form;
  change: (change: Partial<Form>) => void;
}

const DEFAULTS: NewGameForm = {
  opponent: "computer",
  level: 3,
  depth: 8,
  color: "white",
  clock: "none",
  customTime: { white: { minutes: 10, increment: 5 }, black: { minutes: 10, increment: 5 } },
  timeOdds: false,
  position: "standard",
  fen: "",
};

const lastUsed = note("localStorage", "new-game", formSchema);

export const lastForm = (): NewGameForm => lastUsed.read() ?? DEFAULTS;
export const rememberForm = (form: NewGameForm): void => lastUsed.write(form);

export function controlOf({ clock, customTime, timeOdds }: ClockForm): GameSetup["control"] {
  if (clock === "none") return null;
  if (clock === "custom") {
    const { white } = customTime;
    const black = timeOdds ? customTime.black : white;
    return {
      white: timeControl(white.minutes, white.increment),
      black: timeControl(black.minutes, black.increment),
    };
  }
  const [minutes = 0, increment = 0] = clock.split("+").map(Number);
  return { white: timeControl(minutes, increment), black: timeControl(minutes, increment) };
}

function startOf({ position, chess960Number, fen }: NewGameForm): Start {
  if (position === "chess960") return { kind: position, number: chess960Number ?? randomChess960() };
  return position === "fen" ? { kind: position, fen: fen.trim() } : { kind: position };
}

export function setupOf(form: NewGameForm): GameSetup {
  const { level, depth, color } = form;
  return {
    opponent:
      form.opponent === "human"
        ? { kind: "human" }
        : {
            kind: "computer",
            color: color === "random" ? randomColor() : opposite(color),
            strength: level === "depth" ? { depth } : { level },
          },
    control: controlOf(form),
    start: startOf(form),
  };
}
