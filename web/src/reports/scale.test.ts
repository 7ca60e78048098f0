import { expect, test } from "vitest";
import { linearScale, logScale } from "./scale";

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

test("a linear scale spans round numbers, on both sides of zero", () => {
  const ticks = (values: number[]): number[] => linearScale(values).ticks.map(({ value }) => value);
  expect(ticks([0, 1])).toEqual([0, 0.25, 0.5, 0.75, 1]);
  expect(ticks([-24, 113])).toEqual([-50, 0, 50, 100, 150]);
  expect(ticks([0, 0.33])).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
  expect([ticks([]), ticks([0])]).toEqual([
    [0, 0.25],
    [0, 0.25],
  ]);
  expect([-50, 50, 150].map(linearScale([-24, 113]).share)).toEqual([0, 0.5, 1]);
});
