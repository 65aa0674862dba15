import { text } from "./text";

export interface EmbedChoices {
  mode: keyof typeof text.modes;
  source: string;
  /** `"auto"` leaves it to the widget. */
  side: "auto" | "white" | "black";
  level: number;
  opensAt: keyof typeof text.plies;
  theme: keyof typeof text.themes;
  arrows: string;
  marks: string;
  coordinates: boolean;
}

export type Attributes = Record<string, string>;

export const DEFAULT_CHOICES: EmbedChoices = {
  mode: "view",
  source: "",
  side: "auto",
  level: 3,
  opensAt: "start",
  theme: "auto",
  arrows: "",
  marks: "",
  coordinates: true,
};

const FRAME_WIDTH = 400;
const PANEL_HEIGHT = 248;
const LOCAL_HOST =
  /^(.*\.)?localhost$|\.local$|^(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^0\.0\.0\.0$|^\[::1\]$/;

/** Whether the reader can step through the game, and so whether it matters where it opens. */
export const isSteppable = ({ mode }: EmbedChoices, format: "fen" | "pgn") =>
  format === "pgn" && (mode === "view" || mode === "analysis");

/** The widget's attributes, less those that have their default. */
export function attributesOf(choices: EmbedChoices, format: "fen" | "pgn"): Attributes {
  const { mode, side, level, theme } = choices;
  const all = {
    mode: mode !== "view" && mode,
    [mode === "puzzle" ? "side" : "orientation"]: side !== "auto" && side,
    level: mode === "play" && String(level),
    ply: isSteppable(choices, format) && choices.opensAt === "last" && "last",
    theme: theme !== "auto" && theme,
    arrows: choices.arrows.trim(),
    marks: choices.marks.trim(),
    coordinates: !choices.coordinates && "false",
    [format]: choices.source.trim(),
  };
  return Object.fromEntries(
    Object.entries(all).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

const escapeText = (value: string) =>
  value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function writeAttributes(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escapeText(value).replaceAll('"', "&quot;")}"`)
    .join("");
}

/** Says so where the app's address is of no use to anyone else. */
export function localWarning(base: string): string | null {
  const { hostname } = new URL(base);
  return LOCAL_HOST.test(hostname) ? text.local(hostname) : null;
}

function withWarning(base: string, lines: string[]): string {
  const warning = localWarning(base);
  return (warning ? [`<!-- ${warning} -->`, ...lines] : lines).join("\n");
}

/** `base` is the folder of the app, which holds the widget too. */
export function scriptSnippet({ pgn, ...attributes }: Attributes, base: string): string {
  // Markdown ends a block of HTML at an empty line, and PGN does not need one.
  const content = pgn ? `\n${escapeText(pgn).replace(/\s*\n\s*/g, "\n")}\n` : "";
  return withWarning(base, [
    `<link${writeAttributes({ rel: "stylesheet", href: new URL("jackdaw-board.css", base).href })}>`,
    `<script${writeAttributes({ type: "module", src: new URL("jackdaw-board.js", base).href })}></script>`,
    `<jackdaw-board${writeAttributes(attributes)}>${content}</jackdaw-board>`,
  ]);
}

export function frameSnippet(attributes: Attributes, base: string): string {
  const hasPanel = "mode" in attributes || "pgn" in attributes;
  const frame = {
    src: new URL(`frame.html#${new URLSearchParams(attributes)}`, base).href,
    title: text.frameTitle,
    width: String(FRAME_WIDTH),
    height: String(FRAME_WIDTH + (hasPanel ? PANEL_HEIGHT : 0)),
    loading: "lazy",
    style: "max-width: 100%; border: 0",
  };
  return withWarning(base, [`<iframe${writeAttributes(frame)}></iframe>`]);
}
