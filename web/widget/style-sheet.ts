/** All boards share one parsed sheet, which a Content Security Policy does not count as inline style. */
export function styleSheet(...sources: string[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(sources.join(""));
  return sheet;
}
