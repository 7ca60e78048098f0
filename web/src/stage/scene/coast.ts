// The lands' outlines. Height falls with the distance from a land's places and the walks between them, and
// towards any other land, so that water always parts two. Marching squares then trace a level of it.

import type { SceneScenery } from "../../generated/SceneScenery";
import type { Point } from "../painter";
import { between, clamp, distance } from "../shapes";
import { type Atlas, STEP } from "./atlas";

const RADIUS = 80;
const HALF_CHANNEL = 27;
const BORDER = 60;

export interface Coast {
  /** How far a point is from the sea, roughly. It is negative at sea. */
  inland(point: Point): number;
  /** The same for the grass, which gives way to beaches. */
  lush(point: Point): number;
  /** In SVG notation, to be filled by the even-odd rule. */
  outlines: Record<"shallows" | "shore" | "grass" | "meadow", string>;
}

const kept = new WeakMap<Atlas, Coast>();

export function coastOf({ things }: SceneScenery, atlas: Atlas): Coast {
  const known = kept.get(atlas);
  if (known) return known;
  const sites = [...atlas.sites].map(([thing, at]) => ({ ...at, y: at.y - 4, ...things[thing] }));
  const lands = [...new Set(sites.map(({ land }) => land))].map((land) =>
    walks(sites.filter((site) => site.land === land)),
  );
  const beaches = sites.filter(({ landmark }) => landmark === "beach");
  const inland = (point: Point): number => {
    let [nearest, next] = [1e4, 1e4];
    for (const land of lands) {
      const own = land.reduce((least, [from, to]) => Math.min(least, toWalk(point, from, to)), 1e4);
      [nearest, next] = own < nearest ? [own, nearest] : [nearest, Math.min(next, own)];
    }
    return Math.min(RADIUS - nearest + 5 * swell(point), (next - nearest) / 2 - HALF_CHANNEL + swell(point));
  };
  const grass = (point: Point, height: number): number =>
    beaches.reduce((least, it) => Math.min(least, distance(it, point) - 70), height - 15) +
    2.5 * swell({ x: point.y * 1.7, y: point.x * 1.7 });
  const cell = Math.max(9, Math.sqrt(atlas.width * atlas.height) / 160);
  const along = (length: number): number[] =>
    Array.from({ length: Math.ceil((length + 2 * BORDER) / cell) }, (_, at) => at * cell - BORDER);
  const grid = along(atlas.height).map((y) => along(atlas.width).map((x) => ({ x, y, z: inland({ x, y }) })));
  const level = (of: (sample: Sample) => number): string =>
    trace(grid.map((row) => row.map((it) => ({ ...it, z: of(it) }))));
  const outlines = {
    shallows: level(({ z }) => z + 30),
    shore: level(({ z }) => z),
    grass: level((it) => grass(it, it.z)),
    meadow: level((it) => grass(it, it.z) - 24),
  };
  const coast = { inland, lush: (point: Point) => grass(point, inland(point)), outlines };
  kept.set(atlas, coast);
  return coast;
}

const swell = ({ x, y }: Point): number =>
  Math.sin(x / 31 + 2 * Math.sin(y / 47)) + 0.7 * Math.sin(y / 23 + x / 61);

/** Between near places, and to the nearest earlier one, so that a land is all of a piece. */
function walks(places: Point[]): [Point, Point][] {
  return places.flatMap((from, at) => {
    const others = places.slice(0, at).sort((one, other) => distance(from, one) - distance(from, other));
    const near = others.slice(0, 4).filter((to, rank) => rank === 0 || distance(from, to) < 3.5 * STEP);
    return (at === 0 ? [from] : near).map((to): [Point, Point] => [from, to]);
  });
}

function toWalk(point: Point, from: Point, to: Point): number {
  const [dx, dy, x, y] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y];
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((x - share * dx) ** 2 + (1.14 * (y - share * dy)) ** 2);
}

type Sample = Point & { z: number };

/** The loops around what is above 0. */
function trace(grid: Sample[][]): string {
  const links = new Map<string, { at: Point; next: string }>();
  grid.forEach((row, y) =>
    row.forEach((corner, x) => {
      const corners = [corner, row[x + 1], grid[y + 1]?.[x + 1], grid[y + 1]?.[x]];
      const sides = [`${x}-${y}`, `${x + 1}|${y}`, `${x}-${y + 1}`, `${x}|${y}`];
      const crossings = sides.flatMap((key, side) => {
        const [from, to] = [corners[side], corners[(side + 1) % 4]];
        if (!from || !to || from.z > 0 === to.z > 0) return [];
        return [{ key, isRising: to.z > 0, at: between(from, to, from.z / (from.z - to.z)) }];
      });
      crossings.forEach(({ key, isRising, at }, index) => {
        const next = crossings[(index + 1) % crossings.length]?.key;
        if (isRising && next && corners[2]) links.set(key, { at, next });
      });
    }),
  );
  let notation = "";
  for (const first of links.keys()) {
    const loop: Point[] = [];
    for (let key = first, link = links.get(key); link; key = link.next, link = links.get(key)) {
      loop.push(link.at);
      links.delete(key);
    }
    notation += rounded(loop.filter((_, at) => at % 2 === 0));
  }
  return notation;
}

function rounded(loop: Point[]): string {
  const write = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const onward = (at: Point, index: number): string =>
    write(between(at, loop[(index + 1) % loop.length] ?? at, 0.5));
  const [curves, last] = [loop.map((at, index) => `Q${write(at)} ${onward(at, index)}`), loop.at(-1)];
  return last && loop.length > 2 ? `M${onward(last, -1)}${curves.join("")}z` : "";
}
