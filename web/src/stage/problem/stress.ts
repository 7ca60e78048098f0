// Places a graph's nodes so that their distances follow those along its edges, by the stochastic descent of
// Zheng, Pawar and Goodman (2018). An edge is about 1 long. It costs the square of the number of nodes.

import type { Point } from "../painter";
import { scatter } from "../shapes";

/** A large graph has many pairs to learn from in each round, and needs fewer. */
const roundsFor = (count: number): number => (count > 100 ? 8 : 30);
const MOST_NUDGES = 100;
/** The squares of a grid come out this large, as their diagonals are taken to be 2 long. */
const SIDE = 1.15;

export type Edge = readonly [number, number];

export function neighbours(count: number, edges: readonly Edge[]): number[][] {
  const around = Array.from({ length: count }, () => new Set<number>());
  for (const [one, other] of edges) {
    around[one]?.add(other);
    around[other]?.add(one);
  }
  return around.map((each) => [...each]);
}

/** The nodes that one can reach, the nearest first. Each has its distance written into `steps`, which starts at -1. */
export function reach(around: number[][], from: number, steps: Int16Array): number[] {
  const found = [from];
  steps[from] = 0;
  for (const node of found) {
    for (const next of around[node] ?? []) {
      if (steps[next] !== -1) continue;
      steps[next] = (steps[node] ?? 0) + 1;
      found.push(next);
    }
  }
  return found;
}

/** Of a connected graph. No two nodes end up much closer than 1 in both directions. */
export function spread(count: number, edges: readonly Edge[]): Point[] {
  const points = Array.from({ length: count }, (_, node) => ({ x: scatter(node), y: scatter(-1 - node) }));
  const [around, lengths] = [neighbours(count, edges), new Int16Array(count * count).fill(-1)];
  points.forEach((_, from) => reach(around, from, lengths.subarray(from * count, (from + 1) * count)));
  const [longest, rounds] = [lengths.reduce((most, each) => Math.max(most, each), 1), roundsFor(count)];
  for (let round = 0, pair = 0; round < rounds; round++) {
    const step = longest ** 2 * (0.05 / longest ** 2) ** (round / (rounds - 1));
    for (let left = lengths.length; left > 0; left--) {
      // A prime stride shuffles the pairs well enough.
      pair = (pair + 1_000_003) % lengths.length;
      const [from, to, length] = [Math.floor(pair / count), pair % count, lengths[pair] ?? 1];
      if (from < to) pull(points[from], points[to], length, Math.min(1, step / (length * length)));
    }
    pair += round;
  }
  turn(points, edges);
  separate(points);
  square(points);
  return points;
}

/** A network that is all but on a grid is put on it, since roads that are nearly straight look like a mistake. */
function square(points: Point[]): void {
  const { x: left = 0, y: top = 0 } = points[0] ?? {};
  const cells = points.map(({ x, y }) => ({ x: (x - left) / SIDE, y: (y - top) / SIDE }));
  const isNear = (value: number): boolean => Math.abs(value - Math.round(value)) < 0.25;
  if (!cells.every(({ x, y }) => isNear(x) && isNear(y))) return;
  cells.forEach(({ x, y }, at) => (points[at] = { x: Math.round(x), y: Math.round(y) }));
}

function separate(points: Point[]): void {
  for (let round = 0, isCrowded = true; round < MOST_NUDGES && isCrowded; round++) {
    isCrowded = false;
    // In order from the left, each need only look at the next few.
    const row = [...points].sort((one, other) => one.x - other.x);
    row.forEach((one, at) => {
      for (let other = row[++at]; other && other.x - one.x < 1; other = row[++at]) {
        const gap = Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
        if (gap < 1) pull(one, other, Math.hypot(one.x - other.x, one.y - other.y) / Math.max(0.5, gap), 1);
        isCrowded ||= gap < 0.97;
      }
    });
  }
}

function pull(one: Point | undefined, other: Point | undefined, length: number, share: number): void {
  if (!one || !other) return;
  const dx = other.x - one.x;
  const dy = other.y - one.y;
  const now = Math.sqrt(dx * dx + dy * dy) + 1e-9;
  const factor = (share * (now - length)) / now / 2;
  one.x += dx * factor;
  one.y += dy * factor;
  other.x -= dx * factor;
  other.y -= dy * factor;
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
