// Places a graph's nodes so that their distances follow those along its edges, by the stochastic descent of
// Zheng, Pawar and Goodman (2018). An edge is about 1 long. It costs the square of the number of nodes.

import type { Point } from "../painter";
import { scatter } from "../shapes";

const ROUNDS = 24;

export type Edge = readonly [number, number];

/** The nodes that each can reach, with their distances. */
export function distances(count: number, edges: readonly Edge[]): (from: number) => Map<number, number> {
  const around = Array.from({ length: count }, (): number[] => []);
  for (const [one, other] of edges) {
    around[one]?.push(other);
    around[other]?.push(one);
  }
  return (from) => {
    const found = new Map([[from, 0]]);
    for (const [node, steps] of found) {
      for (const next of around[node] ?? []) if (!found.has(next)) found.set(next, steps + 1);
    }
    return found;
  };
}

/** Of a connected graph. No two nodes end up closer than 1 in both directions. */
export function spread(count: number, edges: readonly Edge[]): Point[] {
  const points = Array.from({ length: count }, (_, node) => ({ x: scatter(node), y: scatter(-1 - node) }));
  const reach = distances(count, edges);
  const pairs = points.flatMap((one, from) =>
    [...reach(from)]
      .filter(([to]) => to > from)
      .map(([to, length]) => ({ one, other: points[to] ?? one, length })),
  );
  const longest = pairs.reduce((most, { length }) => Math.max(most, length), 1);
  for (let round = 0; round < ROUNDS; round++) {
    const step = longest ** 2 * (0.05 / longest ** 2) ** (round / (ROUNDS - 1));
    for (let index = 0; index < pairs.length; index++) {
      // A prime stride shuffles them well enough.
      const pair = pairs[((index + round * round) * 1_000_003) % pairs.length];
      if (pair) pull(pair.one, pair.other, pair.length, Math.min(1, step / pair.length ** 2));
    }
  }
  turn(points, edges);
  for (let round = 0; round < 4 * ROUNDS && pairs.some(({ one, other }) => gap(one, other) < 0.97); round++) {
    for (const { one, other } of pairs) {
      if (gap(one, other) < 1) pull(one, other, span(one, other) / Math.max(0.5, gap(one, other)), 1);
    }
  }
  return points;
}

const span = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
const gap = (one: Point, other: Point): number =>
  Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

function pull(one: Point, other: Point, length: number, share: number): void {
  const now = Math.max(1e-6, span(one, other));
  const factor = (share * (now - length)) / now / 2;
  const [x, y] = [(other.x - one.x) * factor, (other.y - one.y) * factor];
  [one.x, one.y, other.x, other.y] = [one.x + x, one.y + y, other.x - x, other.y - y];
}

/** So that edges run along the axes, the whole lies on its long side, and the first node is on the left. */
function turn(points: Point[], edges: readonly Edge[]): void {
  const angles = edges.map(([from, to]) => {
    const [one = { x: 0, y: 0 }, other = one] = [points[from], points[to]];
    return 4 * Math.atan2(other.y - one.y, other.x - one.x);
  });
  const sum = (part: (angle: number) => number): number =>
    angles.reduce((total, each) => total + part(each), 0);
  const rotate = (angle: number): void => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (const at of points) [at.x, at.y] = [at.x * cos - at.y * sin, at.x * sin + at.y * cos];
  };
  const extent = (axis: "x" | "y"): number =>
    Math.max(...points.map((at) => at[axis])) - Math.min(...points.map((at) => at[axis]));
  rotate(-Math.atan2(sum(Math.sin), sum(Math.cos)) / 4);
  if (extent("y") > extent("x")) rotate(Math.PI / 2);
  if ((points[0]?.x ?? 0) > (points.at(-1)?.x ?? 0)) rotate(Math.PI);
}
