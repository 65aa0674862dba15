import type { Keys } from "../platform/use-keys";
import { changeSettings, useSettings } from "../settings/store";
import { stepKeys } from "../ui/StepButtons";
import type { Steps } from "../ui/StepButtons";
import { toggleThreat } from "./live";
import { analysis, flipAnalysis } from "./open";

export const STEPS: Steps = {
  first: () => analysis()?.goTo(0),
  previous: () => analysis()?.step("back"),
  next: () => analysis()?.step("forward"),
  last: () => analysis()?.goToEnd(),
};

const redo = () => analysis()?.edit((chess) => chess.redoEdit());

export const KEYS: Keys = {
  ...stepKeys(STEPS),
  ArrowUp: () => analysis()?.switchVariation(-1),
  ArrowDown: () => analysis()?.switchVariation(1),
  f: flipAnalysis,
  l: () => changeSettings({ liveAnalysis: !useSettings.getState().liveAnalysis }),
  x: toggleThreat,
  "Mod+z": () => analysis()?.edit((chess) => chess.undoEdit()),
  "Mod+Z": redo,
  "Mod+y": redo,
};
