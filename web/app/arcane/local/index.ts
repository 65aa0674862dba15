// Arcane games on this device. The play screen fetches this module when it opens one.
export { importArcane } from "../import";
export { newArcaneRecord } from "../record";
export { ArcaneGame } from "./ArcaneGame";
export { ArcaneSession } from "./session";
