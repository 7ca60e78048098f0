import type { JSX, Ref } from "preact";
import { logScale } from "./scale";

const MARKS = {
  dot: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  square: "M-4.5-4.5h9v9h-9z",
  /** Hollow, for a value that is only a lower bound. */
  arrow: "M0-5.5L9 0L0 5.5z",
};

export type Mark = keyof typeof MARKS;

export interface Point {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
  mark: Mark;
}

interface Props {
  title: string;
  groups: { name: string; points: Point[] }[];
  /** What each mark means. Only those in use are listed. */
  legend: Partial<Record<Mark, string>>;
  svgRef?: Ref<SVGSVGElement>;
}

const [WIDTH, ROW, TOP, LETTER, LONGEST] = [760, 22, 52, 7.2, 32];

const short = (text: string, most = LONGEST): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

function Marker({ mark, x, y }: { mark: Mark; x: number; y: number }): JSX.Element {
  const fill = mark === "arrow" ? "none" : "currentColor";
  return (
    <path
      d={MARKS[mark]}
      transform={`translate(${x} ${y})`}
      fill={fill}
      stroke="currentColor"
      stroke-width={1.5}
    />
  );
}

/**
 * A dot plot on a logarithmic scale. Each row has its name and its value written out, so it needs no colours,
 * and it needs no style sheet, so the SVG can be saved as it is.
 */
export function LogChart({ title, groups, legend, svgRef }: Props): JSX.Element {
  const points = groups.flatMap((group) => group.points);
  const { ticks, share } = logScale(points.map(({ value }) => value));
  const widest = (text: (point: Point) => string): number =>
    LETTER * Math.max(4, ...points.map((it) => text(it).length));
  const [left, right] = [widest(({ label }) => short(label)) + 26, WIDTH - widest(({ text }) => text) - 22];
  const x = (value: number): number => left + share(value) * (right - left);
  let bottom = TOP;
  const placed = groups.map((group) => {
    const top = bottom;
    bottom += (group.points.length + 1.3) * ROW;
    return { ...group, top };
  });
  const marks = (Object.keys(MARKS) as Mark[]).filter((mark) => points.some((point) => point.mark === mark));
  return (
    <svg
      ref={svgRef}
      class="log-chart"
      viewBox={`0 0 ${WIDTH} ${bottom + 48}`}
      role="img"
      aria-label={`${title}, on a logarithmic scale`}
      font-family="Figtree, system-ui, sans-serif"
      font-size={13}
      fill="currentColor"
    >
      <text y={17} font-size={15} font-weight={700}>
        {title}{" "}
        <tspan font-size={13} font-weight={400}>
          (logarithmic scale)
        </tspan>
      </text>
      {ticks.map(({ value, label }) => (
        <g transform={`translate(${x(value)} 0)`} text-anchor="middle">
          <text y={TOP - 8}>{label}</text>
          <path d={`M0 ${TOP - 2}V${bottom}`} stroke="currentColor" opacity={0.18} />
          <text y={bottom + 16}>{label}</text>
        </g>
      ))}
      {placed.map(({ name, points, top }) => (
        <g transform={`translate(0 ${top})`}>
          <text y={0.75 * ROW} font-weight={700}>
            {short(name, 90)}
          </text>
          {points.map(({ label, value, text, mark }, row) => (
            <g transform={`translate(0 ${(row + 1.5) * ROW})`}>
              <text x={left - 14} y={4.5} text-anchor="end">
                {short(label)}
              </text>
              <g class="datum">
                <path d={`M${left} 0H${x(value)}`} stroke="currentColor" stroke-width={2} opacity={0.45} />
                <Marker mark={mark} x={x(value)} y={0} />
              </g>
              <text x={x(value) + 14} y={4.5}>
                {text}
              </text>
            </g>
          ))}
        </g>
      ))}
      {marks.map((mark, place) => (
        <g transform={`translate(${8 + place * 160} ${bottom + 38})`}>
          <g class="datum">
            <Marker mark={mark} x={0} y={0} />
          </g>
          <text x={14} y={4.5}>
            {legend[mark]}
          </text>
        </g>
      ))}
    </svg>
  );
}
