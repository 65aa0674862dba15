import type axe from "axe-core";

/** Runs in the page: the squares and controls that are off the screen, and whether the page could scroll. */
export function measureFit() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const outside = [...document.querySelectorAll("[data-square], [role=timer], button:not(.jd-move)")].filter(
    (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    },
  );
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    outside: outside.map((element) => element.outerHTML),
    board: JSON.stringify(document.querySelector("[role=grid]")?.getBoundingClientRect()),
  };
}

export async function seriousFindings(): Promise<string[]> {
  const { violations } = await (Reflect.get(window, "axe") as typeof axe).run({
    resultTypes: ["violations"],
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}

/** The screens that every layout must fit. Axe audits one of each theme. */
export const SCREENS = [
  { width: 360, height: 640, colorScheme: "dark", audit: true },
  { width: 390, height: 844, colorScheme: "light", audit: false },
  { width: 844, height: 390, colorScheme: "dark", audit: false },
  { width: 1280, height: 800, colorScheme: "light", audit: true },
] as const;
