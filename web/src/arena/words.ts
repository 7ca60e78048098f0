import { counted } from "../app/words";

const whole = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 0 });
const tenths = new Intl.NumberFormat("en-GB", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export const count = (value: number): string => whole.format(value);

/** Only all is 100%, and only none is 0%. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return "<1%";
  return rounded === 100 && share < 1 ? ">99%" : `${rounded}%`;
}

export const signed = (value: number): string => count(value).replace("-", "−");

export const decimal = (value: number): string =>
  tenths.format(Math.abs(value) < 0.05 ? 0 : value).replace("-", "−");

export const units = (value: number): string => compact.format(value);

export const spread = (mean: number, deviation: number): string => `${decimal(mean)} ± ${decimal(deviation)}`;

export const range = ([low, high]: [number, number], text: (value: number) => string): string =>
  `${text(low)} to ${text(high)}`;

/** Rounded down, so that it is on the same side of 0.05 as the verdict beside it. */
export const pValue = (p: number): string =>
  p < 0.001 ? "p < 0.001" : `p = ${Math.floor(1000 * p + 1e-9) / 1000}`;

/** Coarse, since it is a guess, and so that it does not flicker. */
export function timeLeft(seconds: number): string {
  if (seconds <= 5) return "a few seconds left";
  if (seconds <= 55) return `about ${5 * Math.ceil(seconds / 5)} seconds left`;
  if (seconds < 5400) return `about ${counted(Math.round(seconds / 60), "minute")} left`;
  return `about ${Math.round(seconds / 3600)} hours left`;
}
