import { readAsset } from "#read-asset";
import { checkNow, createClock } from "../api/clock.js";
import { instantiateRules } from "../rules/glue.js";
import { loadOnce } from "../rules/module.js";
import { computerMethods } from "./computer.js";
import type { ArcaneModule } from "./handles.js";
import { playMethods } from "./play.js";
import { recordMethods } from "./record.js";
import { ArcaneSession } from "./session.js";
import type { Arcane, ArcaneOptions } from "./types.js";

const loadArcaneRules = loadOnce(
  "Arcane rules",
  async () =>
    instantiateRules(await WebAssembly.compile(await readAsset("wasm/arcane.wasm"))) as ArcaneModule,
);

export async function newArcane(options: ArcaneOptions | undefined): Promise<Arcane> {
  const session = new ArcaneSession(await loadArcaneRules());
  const arcane: Arcane = {
    ...playMethods(session),
    ...recordMethods(session),
    ...computerMethods(session),
    clock: {
      ...createClock(session),
      follow: (now) => session.game.advanceClock(session.clock, checkNow(now)),
    },
    dispose: () => session.dispose(),
  };
  arcane.reset(options);
  return arcane;
}
