// Where each place or card lies, in cells: by its own cell, by its region, or by the paths that join it.

import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Point } from "../painter";
import { distances, type Edge, spread } from "./stress";

/** A larger network is set out in rows. */
const MOST_SPREAD = 450;
/** Of the whole picture: its width over its height. */
const SHAPE = 1.2;

/** `aspect` is a cell's width over its height. */
export function atlas(
  { things, start, goal }: ProblemScenery,
  sites: number[],
  aspect: number,
): Map<number, Point> {
  const pinned = sites.flatMap((site): [number, Point][] => {
    const cell = things[site]?.cell;
    return cell ? [[site, { x: cell[0], y: cell[1] }]] : [];
  });
  const free = sites.filter((site) => !things[site]?.cell);
  const edges = [...start.paths, ...goal.paths]
    .filter(({ from, to }) => !things[from]?.cell && !things[to]?.cell)
    .map(({ from, to }): Edge => [from, to]);
  const [reach, seen, groups] = [distances(things.length, edges), new Set<number>(), [new Map(pinned)]];
  for (const site of free) {
    if (seen.has(site)) continue;
    const region = things[site]?.region ?? null;
    const members =
      region === null ? [...reach(site).keys()] : free.filter((it) => things[it]?.region === region);
    members.sort((one, other) => one - other).forEach((member) => seen.add(member));
    const points =
      region === null && members.length <= MOST_SPREAD ? network(members, edges) : rows(members.length);
    groups.push(new Map(members.map((member, index) => [member, points[index] ?? { x: 0, y: 0 }])));
  }
  return shelve(
    groups.filter((group) => group.size > 0),
    aspect,
  );
}

function network(members: number[], edges: Edge[]): Point[] {
  const index = new Map(members.map((member, at) => [member, at]));
  const own = edges.filter(([from]) => index.has(from));
  return spread(
    members.length,
    own.map(([from, to]) => [index.get(from) ?? 0, index.get(to) ?? 0]),
  );
}

function rows(count: number): Point[] {
  const columns = count <= 2 ? count : Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, at) => ({ x: at % columns, y: Math.floor(at / columns) }));
}

/** Sets groups side by side on shelves, of the width that gives the whole the best shape. */
function shelve(groups: Map<number, Point>[], aspect: number): Map<number, Point> {
  const boxes = groups.map((group) => {
    const [xs, ys] = [[...group.values()].map(({ x }) => x), [...group.values()].map(({ y }) => y)];
    const [left, top, margin] = [Math.min(...xs), Math.min(...ys), group.size > 1 ? 1.15 : 1];
    return {
      group,
      left,
      top,
      width: Math.max(...xs) - left + margin,
      height: Math.max(...ys) - top + margin,
    };
  });
  const pack = (room: number): { cost: number; corners: Point[] } => {
    let [x, y, right, bottom] = [0, 0, 0, 0];
    const corners = boxes.map(({ width, height }) => {
      if (x > 0 && x + width > room) [x, y] = [0, bottom];
      [x, right, bottom] = [x + width, Math.max(right, x + width), Math.max(bottom, y + height)];
      return { x: x - width, y };
    });
    return { cost: Math.max((right * aspect) / SHAPE, bottom), corners };
  };
  const tries = Array.from({ length: 80 }, (_, at) => pack(1 + at / 2));
  const { corners } = tries.reduce((best, each) => (each.cost < best.cost ? each : best));
  return new Map(
    boxes.flatMap(({ group, left, top }, at) => {
      const corner = corners[at] ?? { x: 0, y: 0 };
      return [...group].map(
        ([site, { x, y }]) => [site, { x: corner.x + x - left, y: corner.y + y - top }] as const,
      );
    }),
  );
}
