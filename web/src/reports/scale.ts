export interface Scale {
  /** The round numbers that it spans, each with its label. */
  ticks: { value: number; label: string }[];
  /** From 0 to 1. What has no logarithm is at 0. */
  share: (value: number) => number;
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 1 });

/** From the power of ten below the least positive value to the one above the greatest. */
export function logScale(values: number[]): Scale {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  const low = powers.length > 0 ? Math.floor(Math.min(...powers)) : 0;
  const high = Math.max(low + 1, Math.ceil(Math.max(...powers)));
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, step) => {
      const value = 10 ** (low + step);
      return { value, label: compact.format(value) };
    }),
    share: (value) => (value > 0 ? (Math.log10(value) - low) / (high - low) : 0),
  };
}

/** Round numbers that span the values, in about `steps` equal steps. */
export function linearScale(values: number[], label = (value: number) => String(value), steps = 4): Scale {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const rough = (most - least || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((each) => each * power >= rough) ?? 10);
  const low = Math.floor(least / step);
  const high = Math.max(low + 1, Math.ceil(most / step));
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, at) => {
      const value = Number(((low + at) * step).toPrecision(12));
      return { value, label: label(value) };
    }),
    share: (value) => (value / step - low) / (high - low),
  };
}
