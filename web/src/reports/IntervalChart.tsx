import type { JSX } from "preact";
import { colourOf, LETTER, SeriesMark, sheet, short } from "./marks";
import type { Scale } from "./scale";

export interface Estimate {
  value: number;
  /** The ends of its confidence interval. */
  interval?: [number, number] | null;
  /** The value in words. */
  text: string;
}

interface IntervalRow extends Estimate {
  label: string;
  /** Somebody else's figure for the same thing. */
  other?: number;
}

interface Props {
  title: string;
  width: number;
  rows: IntervalRow[];
  scale: Scale;
  /** A value that is marked with a broken line. */
  even?: number;
  /** What the two marks mean, if there are two. */
  legend?: [string, string];
}

const [TOP, NARROW, DIAMOND] = [24, 520, 3];

/** A dot for each row, on a line that spans its interval. Where there is little room, labels stand above. */
export function IntervalChart({ title, width, rows, scale, even, legend }: Props): JSX.Element {
  const isNarrow = width < NARROW;
  const letters = Math.floor((isNarrow ? width : 0.42 * width) / LETTER);
  const widest = (texts: string[]): number => LETTER * Math.max(3, ...texts.map(({ length }) => length));
  const left = isNarrow ? 20 : widest(rows.map(({ label }) => short(label, letters))) + 24;
  const right = width - widest(rows.map(({ text }) => text)) - 28;
  const x = (value: number): number => left + Math.max(0, Math.min(1, scale.share(value))) * (right - left);
  const pitch = isNarrow ? 42 : 28;
  const bottom = TOP + rows.length * pitch + 4;
  const spoken = rows.map(({ label, text }) => `${label}: ${text}`).join("; ");
  return (
    <svg {...sheet(width, bottom + (legend ? 30 : 4), `${title}. ${spoken}`)}>
      {scale.ticks.map(({ value, label }) => (
        <g transform={`translate(${x(value)} 0)`}>
          <text y={TOP - 9} text-anchor="middle" font-size={12}>
            {label}
          </text>
          <path d={`M0 ${TOP - 3}V${bottom}`} stroke="currentColor" opacity={0.14} />
        </g>
      ))}
      {even !== undefined && (
        <path
          d={`M${x(even)} ${TOP - 3}V${bottom}`}
          stroke="currentColor"
          stroke-dasharray="4 4"
          opacity={0.6}
        />
      )}
      {rows.map(({ label, value, interval, text, other }, row) => (
        <g transform={`translate(0 ${TOP + (row + 1) * pitch - 12})`}>
          <text
            x={isNarrow ? 0 : left - 20}
            y={isNarrow ? -13 : 4.5}
            text-anchor={isNarrow ? "start" : "end"}
          >
            {short(label, letters)}
          </text>
          <path d={`M${left} 0H${right}`} stroke="currentColor" opacity={0.08} />
          <g style={{ color: colourOf(0) }}>
            {interval && (
              <path
                d={`M${x(interval[0])} -4v8m0-4H${x(interval[1])}m0-4v8`}
                fill="none"
                stroke="currentColor"
                stroke-width={2}
              />
            )}
            <SeriesMark series={0} x={x(value)} y={0} />
          </g>
          {other !== undefined && <SeriesMark series={DIAMOND} x={x(other)} y={0} isHollow />}
          <text x={width - 2} y={4.5} text-anchor="end" font-weight={700}>
            {text}
          </text>
        </g>
      ))}
      {legend && (
        <g transform={`translate(${left} ${bottom + 18})`}>
          <g style={{ color: colourOf(0) }}>
            <SeriesMark series={0} x={0} y={0} />
          </g>
          <text x={12} y={4.5}>
            {legend[0]}
          </text>
          <g transform={`translate(${LETTER * legend[0].length + 40} 0)`}>
            <SeriesMark series={DIAMOND} x={0} y={0} isHollow />
            <text x={13} y={4.5}>
              {legend[1]}
            </text>
          </g>
        </g>
      )}
    </svg>
  );
}
