import { expect, test } from "vitest";
import { logScale } from "./scale";

const labels = (values: number[]): string =>
  logScale(values)
    .ticks.map(({ label }) => label)
    .join(" ");

test("a scale spans whole powers of ten, and equal ratios are equally far apart", () => {
  expect(labels([30, 250_000])).toBe("10 100 1K 10K 100K 1M");
  expect(labels([0.004, 0.5])).toBe("0.001 0.01 0.1 1");
  const { share } = logScale([10, 1000]);
  expect([10, 100, 1000].map(share)).toEqual([0, 0.5, 1]);
});

test("zeros, one value and no values still give a scale", () => {
  expect([labels([]), labels([0]), labels([100])]).toEqual(["1 10", "1 10", "100 1K"]);
  expect(logScale([0, 5]).share(0)).toBe(0);
});
