import { expect, test } from "vitest";
import { spread } from "./specks";

test("each leaf has a row of its own, in the order of birth, and a parent stands between its children", () => {
  const { places, columns, rows } = spread([null, 0, 0, 1, 2, 1, 1].map((parent) => ({ parent })));
  expect([columns, rows]).toEqual([3, 4]);
  expect(places.map(String)).toEqual(["0,2", "1,1", "1,3", "2,0", "2,3", "2,1", "2,2"]);
});
