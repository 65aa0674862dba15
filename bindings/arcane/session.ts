import { BaseSession } from "../api/base-session.js";
import type { ClockHandle } from "../rules/types.js";
import type { ArcaneHandle, ArcaneModule } from "./handles.js";

/** The state behind one `Arcane`, which its groups of methods share. */
export class ArcaneSession extends BaseSession<[ArcaneHandle, ClockHandle]> {
  constructor(readonly rules: ArcaneModule) {
    super([new rules.Game(), new rules.Clock()]);
  }

  get game(): ArcaneHandle {
    return this.live()[0];
  }

  get clock(): ClockHandle {
    return this.live()[1];
  }
}
