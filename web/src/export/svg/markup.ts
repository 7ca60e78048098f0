export type Attributes = Record<string, string | number | undefined>;

/** Characters that XML cannot hold at all become U+FFFD. */
export const escaped = (text: string): string =>
  text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** `content` is markup. Attributes that are undefined are left out. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

export const short = (value: number): number => Number(value.toPrecision(6));

/** Rounds the numbers of a path, which halves a file. */
export const shortened = (notation: string): string =>
  notation.replace(/\d*\.\d{4,}(e-\d+)?/g, (number) => Number(number).toFixed(3));

/** Splits a colour, as a canvas or a computed style gives it, into what any SVG reader knows. */
export function colourOf(css: string): { colour: string; opacity: number } {
  if (/^#[\da-f]{8}$/i.test(css))
    return { colour: css.slice(0, 7), opacity: parseInt(css.slice(7), 16) / 255 };
  if (!css.includes("(")) return { colour: css, opacity: 1 };
  const [red = 0, green = 0, blue = 0, opacity = 1] = (css.match(/[\d.]+(e-\d+)?/g) ?? []).map(Number);
  const hex = (channel: number): string =>
    Math.round(css.startsWith("color(") ? channel * 255 : channel)
      .toString(16)
      .padStart(2, "0");
  return { colour: `#${hex(red)}${hex(green)}${hex(blue)}`, opacity };
}
