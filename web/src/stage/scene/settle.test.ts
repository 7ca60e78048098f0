import { expect, test } from "vitest";
import { distance } from "../shapes";
import { settle, type Site } from "./settle";

const free = (...lands: number[]): Site[] => lands.map((land) => ({ land, pin: null }));

function leastGaps(sites: Site[], bridges: [number, number][]): { byLand: number; bySea: number } {
  const points = settle(sites, bridges);
  const least = (isOneLand: boolean): number =>
    Math.min(
      ...points.flatMap((one, from) =>
        points.flatMap((other, to) =>
          to < from && (sites[from]?.land === sites[to]?.land) === isOneLand ? distance(one, other) : [],
        ),
      ),
    );
  return { byLand: least(true), bySea: least(false) };
}

test("places keep apart, and further where the sea is between them", () => {
  const { byLand, bySea } = leastGaps(free(0, 0, 0, 1, 1, 1, 1, 2, 2, 3), [
    [1, 3],
    [2, 4],
    [5, 7],
  ]);
  expect(byLand).toBeGreaterThan(0.9);
  expect(bySea).toBeGreaterThan(1.5);
});

test("a new place finds room on its own land, and the pinned ones stay", () => {
  const pins = [
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 3, y: 0 },
  ];
  const sites = [...pins.map((pin, at) => ({ land: at < 2 ? 0 : 1, pin })), ...free(1)];
  const points = settle(sites, [[1, 2]]);
  expect(points.slice(0, 3)).toEqual(pins);
  const [gap = 0, across = 0] = [2, 1].map((at) =>
    distance(points[3] ?? { x: 0, y: 0 }, pins[at] ?? { x: 0, y: 0 }),
  );
  expect(gap).toBeCloseTo(1, 0);
  expect(across).toBeGreaterThan(1.5);
});
