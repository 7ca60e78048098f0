// Where each place or card lies, in cells: by its own cell, by its region, or by the paths that join it.

import type { ProblemScenery } from "../../generated/ProblemScenery";
import type { Point } from "../painter";
import { type Edge, neighbours, reach, spread } from "./stress";

/** A larger network is set out in rows. */
const MOST_SPREAD = 450;

type Group = Map<number, Point>;

/** `shape` is the width over the height, in cells, that would fill the stage. */
export function atlas(
  { things, start, goal, openings, layout }: ProblemScenery,
  sites: number[],
  shape: number,
): Group {
  const [pinned, free]: [Group, number[]] = [new Map<number, Point>(), []];
  for (const site of sites) {
    const cell = things[site]?.cell;
    if (cell) pinned.set(site, { x: cell[0], y: cell[1] });
    else free.push(site);
  }
  const edges = [...start.paths, ...goal.paths, ...openings]
    .filter(({ from, to }) => !pinned.has(from) && !pinned.has(to))
    .map(({ from, to }): Edge => [from, to]);
  const [around, steps] = [neighbours(things.length, edges), new Int16Array(things.length).fill(-1)];
  const [groups, regions]: [Group[], number[][]] = [pinned.size > 0 ? [pinned] : [], []];
  for (const site of free) {
    if (steps[site] !== -1) continue;
    const region = things[site]?.region ?? null;
    const members =
      region === null ? reach(around, site, steps) : free.filter((it) => things[it]?.region === region);
    members.sort((one, other) => one - other).forEach((member) => (steps[member] = 0));
    if (region === null) groups.push(network(members, around, shape));
    else regions.push(members);
  }
  // Three places with no roads make a triangle, so that no journey crosses the third.
  if (layout === "map" && free.length === 3 && groups.length === 3) return triangle(free, shape);
  // Regions lie flat or stand upright, whichever fills the stage better.
  const tries = [1, 0.3].map((own) => shelve([...groups, ...regions.map((it) => rows(it, own))], shape));
  return tries.reduce((best, each) => (each.cost < best.cost ? each : best)).all;
}

const grouped = (members: number[], at: (index: number) => Point): Group =>
  new Map(members.map((member, index) => [member, at(index)]));

function network(members: number[], around: number[][], shape: number): Group {
  const degree = (member: number): number => around[member]?.length ?? 0;
  const end = members.find((member) => degree(member) < 2);
  if (members.length === 1 || members.length > MOST_SPREAD) return rows(members, shape);
  if (end !== undefined && members.every((member) => degree(member) <= 2))
    return rows(reach(around, end, new Int16Array(around.length).fill(-1)), shape);
  const index = new Map(members.map((member, at) => [member, at]));
  const edges = members.flatMap((member, at) =>
    (around[member] ?? []).map((it): Edge => [at, index.get(it) ?? 0]),
  );
  const points = spread(members.length, edges);
  return grouped(members, (at) => {
    const { x = 0, y = 0 } = points[at] ?? {};
    return shape < 1 ? { x: y, y: x } : { x, y };
  });
}

/** Back and forth, so that each lies beside the one before. */
function rows(members: number[], shape: number): Group {
  const width = Math.max(1, Math.ceil(Math.sqrt(members.length * shape) - 0.3));
  return grouped(members, (at) => {
    const y = Math.floor(at / width);
    return { x: y % 2 ? width - 1 - (at % width) : at % width, y };
  });
}

function triangle(members: number[], shape: number): Group {
  return grouped(members, (at) =>
    shape < 0.75 ? { x: (at % 2) / 2, y: at } : { x: at < 2 ? at : 0.5, y: at < 2 ? 0 : 1 },
  );
}

/** Sets groups side by side on shelves, of the width that gives the whole the best shape. */
function shelve(groups: Group[], shape: number): { all: Group; cost: number } {
  const boxes = groups.map((group) => {
    const [xs, ys] = [[...group.values()].map(({ x }) => x), [...group.values()].map(({ y }) => y)];
    const [left, top, margin] = [Math.min(...xs), Math.min(...ys), group.size > 1 ? 1.2 : 1];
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
    return { cost: Math.max(right / shape, bottom), corners };
  };
  const tries = Array.from({ length: 80 }, (_, at) => pack(1 + at / 2));
  const { corners, cost } = tries.reduce((best, each) => (each.cost < best.cost ? each : best));
  const all: Group = new Map();
  boxes.forEach(({ group, left, top }, at) => {
    const corner = corners[at] ?? { x: 0, y: 0 };
    for (const [site, { x, y }] of group) all.set(site, { x: corner.x + x - left, y: corner.y + y - top });
  });
  return { all, cost };
}
