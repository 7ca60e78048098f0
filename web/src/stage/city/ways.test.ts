import { expect, test } from "vitest";
import type { CityFrame } from "../../generated/CityFrame";
import type { CityScene } from "./town";
import { plannedWays, progress } from "./ways";

// Two doors, 0 and 1, each ten units north of a pavement that runs from node 2 to node 3.
const nodes = [0, 10].flatMap((y) => [0, 40].map((x) => ({ x, y })));
const nextNode = [
  [0, 3, 0, 2],
  [2, 1, 3, 1],
];

const spot = (x: number, y: number, behind: number, ahead: number, inside = -1) =>
  ({ x: [x], y: [y], behind: [behind], ahead: [ahead], inside: [inside] }) as CityFrame;
const scene = (previous: CityFrame, frame: CityFrame, blend: number) =>
  ({ scenery: { nodes, nextNode, places: [{}, {}] }, previous, frame, blend }) as CityScene;

test("a walker goes round a corner, and does not cut it", () => {
  const halfway = progress(scene(spot(0, 0, 0, 0, 0), spot(30, 10, 2, 3), 0.5), 0);
  expect(halfway).toEqual({ at: { x: 10, y: 10 }, heading: { x: 1, y: 0 } });
});

test("a fast walker goes round every corner of one tick", () => {
  expect(progress(scene(spot(0, 0, 0, 0, 0), spot(40, 4, 3, 1), 0.5), 0).at).toEqual({ x: 18, y: 10 });
});

test("a route turns round when the door is behind", () => {
  const frame = spot(30, 10, 2, 3);
  const [way] = plannedWays(scene(frame, frame, 1), 0, [0]);
  expect(way?.slice(-2)).toEqual([nodes[2], nodes[0]]);
  expect(way).not.toContainEqual(nodes[3]);
});

test("a route leaves out the place that the student is in, and repeated stops", () => {
  const frame = spot(0, 0, 0, 0, 0);
  const ways = plannedWays(scene(frame, frame, 1), 0, [0, 1, 1, 0]);
  expect(ways.map((way) => way.at(-1))).toEqual([nodes[1], nodes[0]]);
});
