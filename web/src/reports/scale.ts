export interface LogScale {
  /** The powers of ten that it spans, each with its label. */
  ticks: { value: number; label: string }[];
  /** From 0 to 1. What has no logarithm is at 0. */
  share: (value: number) => number;
}

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 1 });

/** From the power of ten below the least positive value to the one above the greatest. */
export function logScale(values: number[]): LogScale {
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
