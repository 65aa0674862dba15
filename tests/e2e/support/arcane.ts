import type { Locator } from "playwright-core";
import type { Tab } from "./tab";

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const MIDDLEGAME = "r2q1rk1/pp2bppp/2n1pn2/2pp4/3P1Q2/2NBPN2/PPP2PPP/R1B2RK1 w - - 0 13";

/** Games use the first card table, so that rebalancing changes no test. */
export const arcaneFrom = (fen: string, magic: string, rest = "opponent=human") =>
  `play?variant=arcane&${rest}&fen=${encodeURIComponent(`${fen} arcane=1 cards=1 ${magic}`)}`;

export const draftPanel = ({ page }: Tab): Locator => page.getByRole("region", { name: "Draft" });
export const castPanel = ({ page }: Tab): Locator => page.getByRole("region", { name: /^Cast / });

const cardIn = (holder: Locator, name: string) =>
  holder.getByRole("button", { name: new RegExp(`^${name}(\\.|$)`) }).first();

export async function choose(tab: Tab, ...names: string[]): Promise<void> {
  for (const name of names) await cardIn(draftPanel(tab), name).tap();
}

export async function draft(tab: Tab, ...names: string[]): Promise<void> {
  await choose(tab, ...names);
  await tab.button("Take 2 cards").tap();
}

export async function takeUp(tab: Tab, name: string): Promise<void> {
  await cardIn(tab.page.getByRole("group", { name: /’s hand/ }), name).tap();
  await castPanel(tab).waitFor();
}

export async function cast(tab: Tab, name: string, ...squares: string[]): Promise<void> {
  await takeUp(tab, name);
  await tab.tap(...squares);
  await tab.button("Cast").tap();
}

/** Walks through every state of the table, and stops at each. `playing` marks those that must not scroll or shift. */
export async function tourArcane(tab: Tab, visit: (name: string, playing?: boolean) => Promise<void>) {
  const { page } = tab;
  const inDialog = async (opener: Locator, name: string) => {
    await opener.click();
    await visit(name);
    await page.keyboard.press("Escape");
  };

  await tab.goto("");
  await inDialog(tab.button("Arcane Chess"), "new-game");
  await tab.play("play?variant=arcane&opponent=human&deal=1");
  await visit("start", true);

  const hands = "hands=sidestep,freeze,summon-knight,resurrection-totem/crown,portals,teleport,blizzard,swap";
  const board = "totems=boost@d2/frost@f6 portals=b3,g5 frozen=c6:2,f3:1";
  await tab.goto(
    arcaneFrom(MIDDLEGAME, `deal=1 phase=draft ${hands} ${board} cooldowns=0/2`, "opponent=human&minutes=10"),
  );
  await choose(tab, "Boost Totem");
  await visit("draft", true);
  await draft(tab, "Swap");
  await choose(tab, "Sidestep");
  await visit("discard", true);
  await tab.button("Discard 1 card").tap();
  await visit("hand", true);
  await inDialog(tab.button("Rules"), "rules");
  await inDialog(page.getByRole("button", { name: /^Future offers/ }), "offers");
  await takeUp(tab, "Summon Knight");
  await visit("targets", true);
  await tab.tap("e5", "h2");
  await visit("ready", true);
  await tab.button("Cast").tap();
  await visit("cast", true);
  await tab
    .button("Hide the draft")
    .or(page.getByRole("heading", { level: 1 }))
    .last()
    .tap();
  await visit("draft-hidden", true);

  await tab.play(arcaneFrom(MIDDLEGAME, `deal=1 ${hands} totems=slowing@d3/resurrection@h6 crowned=f4:2`));
  await visit("blocked", true);
  await takeUp(tab, "Freeze");
  await visit("refused", true);
  await tab.button("Close").tap();
  await tab.button("Resign").tap();
  await tab.button("White resigns").tap();
  await visit("ending", true);
}
