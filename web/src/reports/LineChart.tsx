import type { JSX } from "preact";
import type { Estimate } from "./IntervalChart";
import { colourOf, LETTER, SeriesMark, sheet, short } from "./marks";
import type { Scale } from "./scale";

export interface Series {
  name: string;
  /** One for each category. Null leaves a gap. */
  points: (Estimate | null)[];
}

interface Props {
  title: string;
  width: number;
  /** What the categories are. */
  axis: string;
  categories: string[];
  series: Series[];
  scale: Scale;
  even?: number;
}

const [LEFT, TOP, BOTTOM, KEY] = [48, 12, 232, 22];

/** A line across the categories for each series, with a shape of its own and an interval at each point. */
export function LineChart({ title, width, axis, categories, series, scale, even }: Props): JSX.Element {
  const pitch = (width - LEFT) / categories.length;
  // Side by side, so that equal values do not hide each other.
  const apart = Math.min(9, pitch / (series.length + 2));
  const x = (category: number, own = (series.length - 1) / 2): number =>
    LEFT + (category + 0.5) * pitch + (own - (series.length - 1) / 2) * apart;
  const y = (value: number): number => BOTTOM - Math.max(0, Math.min(1, scale.share(value))) * (BOTTOM - TOP);
  const names = series.map(({ name }) => short(name, Math.floor((width - LEFT - 30) / LETTER)));
  const keyWidth = LETTER * Math.max(0, ...names.map(({ length }) => length)) + 36;
  const columns = Math.max(1, Math.floor((width - LEFT) / keyWidth));
  const spoken = series.map(
    ({ name, points }) => `${name}: ${points.map((point) => point?.text ?? "no games").join(", ")}`,
  );
  const height = BOTTOM + 54 + Math.ceil(series.length / columns) * KEY;
  return (
    <svg {...sheet(width, height, `${title}, for ${categories.join(", ")}. ${spoken.join("; ")}`)}>
      {scale.ticks.map(({ value, label }) => (
        <g transform={`translate(0 ${y(value)})`}>
          <text x={LEFT - 8} y={4} text-anchor="end" font-size={12}>
            {label}
          </text>
          <path d={`M${LEFT} 0H${width}`} stroke="currentColor" opacity={0.14} />
        </g>
      ))}
      {even !== undefined && (
        <path d={`M${LEFT} ${y(even)}H${width}`} stroke="currentColor" stroke-dasharray="4 4" opacity={0.6} />
      )}
      <g text-anchor="middle">
        {categories.map((category, at) => (
          <text x={x(at)} y={BOTTOM + 20} font-weight={600}>
            {short(category, Math.floor(pitch / LETTER))}
          </text>
        ))}
        <text x={(LEFT + width) / 2} y={BOTTOM + 38} font-size={12}>
          {axis}
        </text>
      </g>
      {series.map(({ name, points }, own) => (
        <g style={{ color: colourOf(own) }}>
          <path
            d={points
              .map((it, at) => (it ? `${points[at - 1] ? "L" : "M"}${x(at, own)} ${y(it.value)}` : ""))
              .join("")}
            fill="none"
            stroke="currentColor"
            stroke-width={2}
          />
          {points.map(
            (point, at) =>
              point && (
                <g>
                  <title>{`${name}, ${categories[at] ?? ""}: ${point.text}`}</title>
                  {point.interval && (
                    <path
                      d={`M${x(at, own) - 3} ${y(point.interval[0])}h6m-3 0V${y(point.interval[1])}m-3 0h6`}
                      fill="none"
                      stroke="currentColor"
                      opacity={0.75}
                    />
                  )}
                  <SeriesMark series={own} x={x(at, own)} y={y(point.value)} />
                </g>
              ),
          )}
        </g>
      ))}
      {names.map((name, own) => (
        <g
          transform={`translate(${LEFT + 6 + (own % columns) * keyWidth} ${BOTTOM + 62 + Math.floor(own / columns) * KEY})`}
        >
          <g style={{ color: colourOf(own) }}>
            <SeriesMark series={own} x={0} y={0} />
          </g>
          <text x={13} y={4.5}>
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
