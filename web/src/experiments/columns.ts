import type { Cell } from "../reports/csv";
import type { Job, Run } from "./lab";

export interface Column {
  heading: string;
  /** Its heading in CSV. */
  key: string;
  value: (run: Run) => Cell;
}

export interface Figure extends Column {
  value: (run: Run) => number | null;
  text: (value: number) => string;
  /** For one that measures effort: the title of its chart. */
  chart?: string;
}

const whole = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: 6 });
const short = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function bytes(value: number): string {
  if (value < 1000) return `${value} B`;
  return value < 1_024_000 ? `${short(value / 1024)} KiB` : `${short(value / 2 ** 20)} MiB`;
}

const time = (seconds: number): string =>
  seconds < 1 ? `${short(1000 * seconds)} ms` : `${short(seconds)} s`;

export const NAMES: Column[] = [
  { heading: "Problem", key: "problem", value: (run) => run.problem },
  { heading: "Search", key: "search", value: (run) => run.search },
  { heading: "Heuristic", key: "heuristic", value: (run) => run.heuristic },
  { heading: "Status", key: "status", value: (run) => run.status },
];

export const FIGURES: Figure[] = [
  { heading: "Length", key: "length", value: (run) => run.length, text: whole },
  { heading: "Cost", key: "cost", value: (run) => run.cost, text: whole },
  {
    heading: "Expanded",
    key: "expanded",
    value: (run) => run.expanded,
    text: whole,
    chart: "Nodes expanded",
  },
  {
    heading: "Generated",
    key: "generated",
    value: (run) => run.generated,
    text: whole,
    chart: "Nodes generated",
  },
  { heading: "Work", key: "work_units", value: (run) => run.work, text: whole, chart: "Work units" },
  { heading: "Memory", key: "bytes", value: (run) => run.bytes, text: bytes, chart: "Memory in bytes" },
  { heading: "Time", key: "seconds", value: (run) => run.seconds, text: time, chart: "Time in seconds" },
];

export const COLUMNS: Column[] = [...NAMES, ...FIGURES];

export const nameOf = ({ search, heuristic }: Job): string =>
  heuristic ? `${search} with ${heuristic}` : search;

/** Ties keep their order, and a run without the figure is last either way. */
export function sorted(runs: Run[], order: { column: string; sign: 1 | -1 } | null): Run[] {
  const column = COLUMNS.find(({ heading }) => heading === order?.column);
  if (!column || !order) return runs;
  return runs.toSorted((one, other) => {
    const [a, b] = [column.value(one), column.value(other)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    if (typeof a === "number" && typeof b === "number") return order.sign * (a - b);
    return order.sign * String(a).localeCompare(String(b), "en", { numeric: true });
  });
}

export const rowsOf = (runs: Run[]): Cell[][] => [
  [...COLUMNS.map(({ key }) => key), "note"],
  ...runs.map((run) => [...COLUMNS.map(({ value }) => value(run)), run.note]),
];
