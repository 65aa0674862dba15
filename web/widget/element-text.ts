/** The elements with which an editor breaks lines. */
const LINE_BREAKING = /^(br|p|div|li|pre)$/;

/** The text inside an element, with the line breaks that a blog editor has turned into markup. */
export function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return "";
  const inside = Array.from(node.childNodes, textOf).join("");
  if (!LINE_BREAKING.test(node.localName)) return inside;
  return inside === "" ? "\n" : `\n${inside}\n`;
}
