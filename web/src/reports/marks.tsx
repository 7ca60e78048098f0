import type { JSX, SVGAttributes } from "preact";

const SHAPES = [
  "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  "M-4.5-4.5h9v9h-9z",
  "M0-6L6 4.5H-6z",
  "M0-6.5L6.5 0L0 6.5L-6.5 0z",
  "M0 6L6-4.5H-6z",
  "M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
];

const COLOURS = ["accent", "code-variable", "code-keyword", "code-depth-1", "code-depth-2", "code-operator"];

/** So many series can be told apart by their shapes alone. */
export const MOST_SERIES = SHAPES.length;

export const colourOf = (series: number): string => `var(--${COLOURS[series % COLOURS.length] ?? "text"})`;

export const short = (text: string, most: number): string => {
  const letters = Array.from(text);
  return letters.length > most ? `${letters.slice(0, Math.max(1, most - 1)).join("")}…` : text;
};

/** About how wide a letter of a chart is. */
export const LETTER = 6.9;

interface Props {
  series: number;
  x: number;
  y: number;
  isHollow?: boolean;
}

export function SeriesMark({ series, x, y, isHollow }: Props): JSX.Element {
  return (
    <path
      d={SHAPES[series % SHAPES.length]}
      transform={`translate(${x} ${y})`}
      fill={isHollow ? "none" : "currentColor"}
      stroke={isHollow ? "currentColor" : "none"}
      stroke-width={1.6}
    />
  );
}

/** What a chart's own `<svg>` needs, so that it can be saved without a style sheet. */
export const sheet = (width: number, height: number, title: string): SVGAttributes<SVGSVGElement> => ({
  width,
  height,
  viewBox: `0 0 ${width} ${height}`,
  role: "img",
  "aria-label": title,
  "font-family": "Figtree, system-ui, sans-serif",
  "font-size": 13,
  fill: "currentColor",
});
