/** Signs that many fonts lack, and how books without them print them. */
const SUBSTITUTES: Partial<Record<string, string>> = { "⩲": "+=", "⩱": "=+", "⨀": "⊙", "⟳": "↻" };

export const legibleSign = (sign: string): string => SUBSTITUTES[sign] ?? sign;
