// Ways along the pavements: the one a student took between two frames, and the one planned.

import type { CityFrame } from "../../generated/CityFrame";
import type { CityScenery } from "../../generated/CityScenery";
import type { Point } from "../painter";
import { between } from "../shapes";
import { type CityScene, item } from "./town";

const distance = (from: Point, to: Point): number => Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
const lengthOf = (way: Point[]): number =>
  way.slice(1).reduce((sum, to, leg) => sum + distance(item(way, leg), to), 0);
const pointOf = (frame: CityFrame, student: number): Point => ({
  x: item(frame.x, student),
  y: item(frame.y, student),
});

/** The nodes from `start` to a place's door. */
function nodesTo({ nextNode }: CityScenery, start: number, place: number): number[] {
  const nodes = [start];
  for (let node = start; node !== place; nodes.push(node)) node = item(item(nextNode, place), node);
  return nodes;
}

/** From the student's spot to a place's door, turning round if that is shorter. */
function wayTo(scenery: CityScenery, frame: CityFrame, student: number, place: number): Point[] {
  const via = (ends: number[]): Point[] => [
    pointOf(frame, student),
    ...nodesTo(scenery, item(ends, student), place).map((node) => item(scenery.nodes, node)),
  ];
  const [onward, back] = [via(frame.ahead), via(frame.behind)];
  return lengthOf(back) < lengthOf(onward) ? back : onward;
}

/** A frame does not say where a walker is bound, so this tries each door for a way that fits. */
function wayTaken({ scenery, previous, frame }: CityScene, student: number): Point[] {
  const [from, to] = [pointOf(previous, student), pointOf(frame, student)];
  if (from.x === to.x || from.y === to.y) return [from, to];
  const corner = item(scenery.nodes, item(frame.behind, student));
  if (previous.ahead[student] === frame.behind[student]) return [from, corner, to];
  const next = item(scenery.nodes, item(frame.ahead, student));
  for (const place of scenery.places.keys()) {
    const way = wayTo(scenery, previous, student, place);
    const at = way.indexOf(corner);
    if (at > 0 && way[at + 1] === next) return [...way.slice(0, at + 1), to];
  }
  return [to];
}

/** Where the student is at this moment, and the direction of travel, which is zero at rest. */
export function progress(scene: CityScene, student: number): { at: Point; heading: Point } {
  const { scenery, previous, frame, blend } = scene;
  const headingOf = (from: Point, to: Point): Point => ({
    x: Math.sign(to.x - from.x),
    y: Math.sign(to.y - from.y),
  });
  if (previous === frame) {
    const [behind, ahead] = [item(frame.behind, student), item(frame.ahead, student)];
    return {
      at: pointOf(frame, student),
      heading: headingOf(item(scenery.nodes, behind), item(scenery.nodes, ahead)),
    };
  }
  const way = wayTaken(scene, student);
  let left = lengthOf(way) * blend;
  for (let leg = 1; leg < way.length; leg++) {
    const [from, to] = [item(way, leg - 1), item(way, leg)];
    const length = distance(from, to);
    if (length > 0 && left <= length)
      return { at: between(from, to, left / length), heading: headingOf(from, to) };
    left -= length;
  }
  return { at: pointOf(frame, student), heading: { x: 0, y: 0 } };
}

/** One way for each place that the student still means to walk to. The first starts underfoot. */
export function plannedWays(scene: CityScene, student: number, route: number[]): Point[][] {
  const { scenery, frame } = scene;
  const stops = route.filter((place, stop) => place !== (route[stop - 1] ?? frame.inside[student]));
  return stops.map((place, stop) => {
    const start = stops[stop - 1];
    if (start !== undefined) return nodesTo(scenery, start, place).map((node) => item(scenery.nodes, node));
    const [{ at, heading }, way] = [progress(scene, student), wayTo(scenery, frame, student, place)];
    const spot = item(way, 0);
    return [at, heading.x === 0 ? { x: at.x, y: spot.y } : { x: spot.x, y: at.y }, ...way];
  });
}
