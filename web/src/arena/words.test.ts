import { expect, test } from "vitest";
import { decimal, percent, pValue, timeLeft } from "./words";

test("rounding never changes what a figure says", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  expect([0.0004, 0.04999, 0.05, 1].map(pValue)).toEqual(["p < 0.001", "p = 0.049", "p = 0.05", "p = 1"]);
  expect([-0.01, -24.46].map(decimal)).toEqual(["0.0", "−24.5"]);
});

test("the time left is coarse", () => {
  expect([2, 21, 58, 7000].map(timeLeft)).toEqual([
    "a few seconds left",
    "about 25 seconds left",
    "about 1 minute left",
    "about 2 hours left",
  ]);
});
